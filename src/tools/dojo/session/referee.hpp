#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dojo/bench/verdict.hpp"
#include "dojo/session/timeline.hpp"

namespace dojo {

struct Constraints {
  std::vector<std::string> rules{};
  std::optional<Seconds> baby_steps{};  // The longest that the code may stay red.
  bool test_commit_or_revert = false;
  std::optional<Seconds> length{};
  bool countdown = false;
  std::string pair{};

  bool operator==(const Constraints&) const = default;
};

// A line for each, for the screen and for the record.
std::string terms_of(const Constraints& constraints);

// Keeps a session's record and says what its constraints demand. It is told the time.
class Referee {
 public:
  explicit Referee(Constraints constraints) : constraints_{std::move(constraints)} {}

  void saw(Seconds now, const Verdict& verdict);
  void saw_put_back(Seconds now, const std::string& note);

  bool wants_put_back(Seconds now) const;
  bool is_over(Seconds now) const;

  // Empty unless a countdown was asked for: a ticking clock makes people hurry.
  std::string countdown(Seconds now) const;

  const std::vector<Moment>& moments() const { return moments_; }

 private:
  Constraints constraints_;
  std::vector<Moment> moments_;
  std::optional<Seconds> red_since_;
};

}  // namespace dojo
