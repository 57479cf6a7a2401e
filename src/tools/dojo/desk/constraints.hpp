#pragma once

#include "dojo/series/save.hpp"
#include "dojo/workspace/workspace.hpp"

namespace dojo {

struct Constraints {
  Words rules{};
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

std::string countdown_of(const Constraints& constraints, Seconds now,
                         std::optional<Seconds> not_green_since);

// Throws Error, which names the cause, unless they can be kept.
void require_sensible(const Constraints& constraints);

// What it takes to resume a session. It is stored from the session's start until its end.
struct Sitting {
  Constraints constraints{};
  Code first_code{};  // The start, if the steps are in format version 1, which kept none.
};

std::optional<Sitting> unfinished_sitting(const Workspace& workspace);
void store_sitting(const Workspace& workspace, const Sitting& sitting);
void end_sitting(const Workspace& workspace);

}  // namespace dojo
