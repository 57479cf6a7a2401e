#pragma once

#include <cstdlib>

#include "dojo/bench/stages.hpp"
#include "dojo/series/series.hpp"
#include "dojo/work/exercise/exercise.hpp"

namespace dojo {

// The patches in an exercise's moves/, which lead from its start to its solution.
class WalkThrough : public Series {
 public:
  // Throws Error if a patch does not apply.
  explicit WalkThrough(Exercise exercise)
      : exercise_{std::move(exercise)}, states_{code_of(exercise_)} {
    const auto folder = exercise_.folder / "moves";
    for (const auto& file : support::files_under(folder)) {
      const auto text = support::read_file(folder / file);
      const auto message = text.substr(0, text.find("\ndiff --git "));
      const auto end_of_subject = std::min(message.find('\n'), message.size());
      const std::string phase = Step{.subject = message}.phase().empty() ? "refactor: " : "";
      steps_.push_back({.subject = phase + message.substr(0, end_of_subject),
                        .body = message.substr(end_of_subject) + "\nChapter: " + exercise_.name,
                        .number = steps_.size() + 1});
      states_.push_back(patched(states_.back(), folder / file));
    }
  }

  Preface preface() const override {
    return {.name = exercise_.name,
            .title = exercise_.name + ", move by move",
            .introduction = "Small moves from the start to our solution. None breaks a test."};
  }

  const std::vector<Step>& steps() const override { return steps_; }
  Code before(const Step& step) const override { return states_.at(step.number - 1); }
  Code after(const Step& step) const override { return states_.at(step.number); }

  Results results_of(const Step& step, Effort effort) const override {
    if (effort == Effort::none) {
      return {};
    }
    auto code = after(step);
    const auto stages = names_in(only(code, is_stage));
    for (const auto& reached : step.field("Stages")) {
      for (auto at = std::strtoul(reached.c_str(), nullptr, 10); at < stages.size(); ++at) {
        code.erase(stages[at]);
      }
    }
    const auto judgement = judge(Bench::trusting(), code, Standard{});
    return {Report{.verdict = judgement.verdict, .tests = judgement.tests}};
  }

  std::string command_for(const Step& step) const override {
    return support::as_typed(
        fmt::format("dojo solution {} --from {}", exercise_.name, step.number));
  }

 private:
  Exercise exercise_;
  std::vector<Step> steps_;
  std::vector<Code> states_;
};

}  // namespace dojo
