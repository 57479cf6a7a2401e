#include "dojo/room/door.hpp"

#include <unistd.h>

#include "dojo/room/limits.hpp"

namespace room {
namespace {

using namespace std::chrono_literals;

// The number of signs divides 256, so that each is as likely as any other.
std::string random_text(std::size_t length, std::string_view signs) {
  std::vector<unsigned char> bytes(length);
  if (getentropy(bytes.data(), length) != 0) {
    throw support::Error{"this machine gives no random numbers"};
  }
  return dojo::each(bytes, [&](auto byte) { return std::string{signs[byte % signs.size()]}; });
}

}  // namespace

std::string new_token() {
  return random_text(32, "0123456789abcdef");
}

std::string new_code() {
  return random_text(6, "23456789ABCDEFGHJKLMNPQRSTUVWXYZ");
}

bool matches(const std::string& guess, const std::string& secret) {
  int difference = guess.size() == secret.size() ? 0 : 1;
  for (std::size_t at = 0; at < std::min(guess.size(), secret.size()); ++at) {
    difference |= guess[at] ^ secret[at];
  }
  return difference == 0;
}

Clock::time_point Door::turn_of(const std::string& address, bool is_right, Clock::time_point now) {
  constexpr auto penalty = 200ms;
  constexpr std::size_t most_waiting = 100;
  const std::scoped_lock lock{mutex_};
  waiting_.erase(waiting_.begin(), waiting_.upper_bound(now));
  std::erase_if(free_at_, [&](const auto& entry) { return entry.second <= now; });
  const auto known = free_at_.find(address);
  if (known == free_at_.end() && is_right) {
    return now;
  }
  if (known != free_at_.end() && waiting_.size() >= most_waiting) {
    throw Refusal{429, "too many wrong codes have come from here; try again in a moment"};
  }
  auto& turn = free_at_.try_emplace(address, now).first->second;
  turn += is_right ? 0ms : penalty;
  waiting_.insert(turn);
  return turn;
}

void Allowance::spend(Cost cost, Clock::time_point now) {
  constexpr auto to_earn_one = 50ms;
  constexpr int budget = 600;
  const std::scoped_lock lock{mutex_};
  const auto full_at = std::max(full_at_, now) + static_cast<int>(cost) * to_earn_one;
  if (full_at > now + budget * to_earn_one) {
    throw Refusal{429, "too many requests: a seat may save twice a second; try again in a moment"};
  }
  full_at_ = full_at;
}

}  // namespace room
