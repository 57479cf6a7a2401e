#pragma once

#include "dojo/series/series.hpp"
#include "dojo/work/exercise/exercise.hpp"

namespace dojo {

// The patches in an exercise's moves/, which lead from its start to its solution.
class WalkThrough : public Series {
 public:
  // Throws Error if a patch does not apply.
  explicit WalkThrough(Exercise exercise);

  Preface preface() const override;
  const std::vector<Step>& steps() const override { return steps_; }
  Code before(const Step& step) const override { return states_.at(step.number - 1); }
  Code after(const Step& step) const override { return states_.at(step.number); }
  Results results_of(const Step& step, Effort effort) const override;
  std::string command_for(const Step& step) const override;

 private:
  Exercise exercise_;
  std::vector<Step> steps_;
  std::vector<Code> states_;
};

}  // namespace dojo
