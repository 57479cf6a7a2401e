#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dojo/series/save.hpp"

namespace dojo {

struct Constraints {
  std::vector<std::string> rules{};
  std::optional<Seconds> baby_steps{};  // The longest that the code may stay red.
  bool test_commit_or_revert = false;
  std::optional<Seconds> length{};
  bool countdown = false;
  std::string pair{};
  bool predicts = false;  // The pair says red or green before each verdict.

  bool operator==(const Constraints&) const = default;
};

// A line for each, for the screen and for the record.
std::string terms_of(const Constraints& constraints);

// A resumed session keeps its pair, and its constraints, unless it is given others.
Constraints resumed(const Constraints& before, Constraints asked);

bool wants_put_back(const Constraints& constraints, Seconds not_green_for);

std::string countdown_of(const Constraints& constraints, Seconds now,
                         std::optional<Seconds> not_green_since);

// Throws Error, which names the cause, unless they can be kept.
void require_sensible(const Constraints& constraints);

}  // namespace dojo
