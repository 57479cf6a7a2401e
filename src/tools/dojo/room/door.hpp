#pragma once

#include <chrono>
#include <mutex>

#include "dojo/bench/basics.hpp"

// Who may come in, and how often they may ask.
namespace room {

using Clock = std::chrono::steady_clock;

// 128 bits from the system's generator.
std::string new_token();

// Six signs that are easy to read from the back of a room.
std::string new_code();

// The time that it takes does not tell how much of the secret was right.
bool matches(const std::string& guess, const std::string& secret);

// A wrong code delays whoever comes next from that address, right or wrong. So guessing in parallel
// gains nothing, and a room that shares one address waits a moment but is not locked out.
class Door {
 public:
  // When to answer. Throws Refusal if too many are waiting already.
  Clock::time_point turn_of(const std::string& address, bool is_right, Clock::time_point now);

 private:
  std::mutex mutex_;
  std::map<std::string, Clock::time_point> free_at_;
  std::multiset<Clock::time_point> waiting_;
};

// A budget of requests that fills up again as time passes.
class Allowance {
 public:
  enum class Cost { light = 1, heavy = 10 };

  // Throws Refusal if it is spent.
  void spend(Cost cost, Clock::time_point now);

 private:
  std::mutex mutex_;
  Clock::time_point full_at_;
};

}  // namespace room
