#pragma once

#include "dojo/bench/bench.hpp"
#include "dojo/desk/standings.hpp"

namespace dojo {

// One learner's way through the exercises.
class Course {
 public:
  Course(Workspace workspace, Bench bench)
      : workspace_{std::move(workspace)}, bench_{std::move(bench)} {}

  static bool has(const std::string& name);

  // Rebuilds a damaged progress file, and says so.
  Standings standings() const;

  // Does nothing for work that is not in the course.
  void note(const std::string& name, const std::function<void(Standing&)>& change) const;

  // The first unsolved exercise after the named one, going round; the very first without a name.
  std::optional<std::string> next_unsolved(const std::string& after = "") const;

  // A line for each exercise, saying how far the learner is with it.
  std::string contents() const;

 private:
  Workspace workspace_;
  Bench bench_;
};

}  // namespace dojo
