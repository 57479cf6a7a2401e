#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dojo/bench/verdict.hpp"
#include "dojo/workshop/exercise.hpp"
#include "dojo/workshop/progress.hpp"
#include "dojo/workspace/workspace.hpp"

namespace dojo {

// One learner's way through the exercises.
class Course {
 public:
  explicit Course(Workspace workspace);

  const Workspace& workspace() const { return workspace_; }
  const std::vector<Exercise>& exercises() const { return exercises_; }

  // Rebuilds a damaged progress file, and says so.
  Standings progress() const;

  // The first unsolved exercise after the named one, going round; the very first without a name.
  std::optional<Exercise> next_unsolved(const std::string& after = "") const;

  // Makes the learner's copy. If there is one, it puts back missing given files and nothing else.
  void start(const Exercise& exercise) const;

  // Starts the exercise if need be, judges it and remembers the result.
  Verdict check(const Exercise& exercise, const std::string& event = "") const;
  Verdict check(const Exercise& exercise, const Code& code, const std::string& event = "") const;

  // Reveals one more hint, and answers with all that have been revealed.
  std::string hint(const Exercise& exercise) const;

  // Each of these archives what is there first, and says what it did.
  std::string reset(const Exercise& exercise) const;
  std::string undo_reset(const Exercise& exercise) const;

  // The goal, and which files to read and to edit.
  std::string briefing(const Exercise& exercise) const;

  // A line for each exercise, saying how far the learner is with it.
  std::string contents() const;

 private:
  void record(const Exercise& exercise, bool done) const;

  Workspace workspace_;
  std::vector<Exercise> exercises_;
};

}  // namespace dojo
