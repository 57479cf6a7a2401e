#pragma once

#include "dojo/work/exercise/exercise.hpp"
#include "dojo/work/work.hpp"

namespace dojo {

// A learner's copy of an exercise.
class ExerciseWork : public Work {
 public:
  ExerciseWork(Workspace workspace, Exercise exercise);

  static Brief brief_of(const Exercise& exercise);

  Code start_files() const override;
  Code given_files() const override;
  Judgement judge(const Bench& bench, const Code& code, const Words& rules) const override;
  std::string briefing() const override;
  std::string what_next(const Verdict& verdict) const override;
  std::string solution() const override { return solution_of(exercise_); }
  std::unique_ptr<Series> walk_through() const override;

 private:
  Exercise exercise_;
};

}  // namespace dojo
