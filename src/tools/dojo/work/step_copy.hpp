#pragma once

#include "dojo/history/commits.hpp"
#include "dojo/work/work.hpp"

namespace dojo {

// A learner's own copy of a step of our history, to carry on from. It is a CMake project.
class StepCopy : public Work {
 public:
  StepCopy(Workspace workspace, History history, Step step);

  // The copy of the latest step that has one.
  static std::optional<StepCopy> furthest(const Workspace& workspace, const History& history);

  const Step& step() const { return step_; }

  // The next step that adds a test. It opens with this copy's source and the learner's own tests.
  std::optional<StepCopy> next() const;

  Code start_files() const override;
  Code given_files() const override { return editor_settings({"src", "test"}); }
  std::optional<Opening> opening(const Bench& bench, const Origin& origin) const override;

  // The copy's own tests must pass. So must the step's, as they were, if that step adds a test.
  Judgement judge(const Bench& bench, const Code& code, const Words& rules) const override;
  std::string briefing() const override;
  std::string what_next(const Verdict& verdict) const override;

 private:
  History history_;
  Step step_;
  std::optional<Code> carried_over_;
};

}  // namespace dojo
