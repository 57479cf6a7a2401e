#pragma once

#include <filesystem>
#include <optional>

#include "dojo/history/commits.hpp"
#include "dojo/workspace/workspace.hpp"

namespace dojo {

// A learner's own copy of a step, to carry on from. It is a CMake project.
class Practice {
 public:
  Practice(Workspace workspace, const History& history, Step step);

  // The copy of the latest step that has one.
  static std::optional<Practice> furthest(const Workspace& workspace, const History& history);

  const Step& step() const { return step_; }
  std::string name() const;
  std::filesystem::path folder() const { return workspace_.folder_of(name()); }
  bool exists() const { return workspace_.has_started(name()); }

  // With our code. Gives false, and does nothing, if there is a copy already.
  bool start() const;

  // Archives the copy, and starts it again with our code. Answers with the archive's entry.
  std::filesystem::path start_with_ours() const;

  // A copy of the next step that adds a test, with this copy's source and the learner's own test
  // files. Nothing if there is no such step.
  std::optional<Practice> deal_next_test() const;

  // The copy's own tests must pass. So must the step's, as they were, if that step adds a test.
  Verdict check(const Code& code, const std::string& event = "") const;

 private:
  Workspace workspace_;
  const History* history_;
  Step step_;
};

}  // namespace dojo
