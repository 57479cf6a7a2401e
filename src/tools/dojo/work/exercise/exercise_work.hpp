#pragma once

#include "dojo/work/exercise/judge.hpp"
#include "dojo/work/exercise/walk_through.hpp"
#include "dojo/work/work.hpp"
#include "support/style.hpp"

namespace dojo {

// A learner's copy of an exercise.
class ExerciseWork : public Work {
 public:
  ExerciseWork(Workspace workspace, Exercise exercise)
      : Work{std::move(workspace), brief_of(exercise)}, exercise_{std::move(exercise)} {}

  static Brief brief_of(const Exercise& exercise) {
    Brief brief{exercise.name, exercise.goal,  exercise.folder / "README.md",
                exercise.edit, exercise.hints, true};
    if (only(exercise.edit, is_stage).size() == only(code_of(exercise), is_stage).size()) {
      brief.writes =
          std::ranges::all_of(exercise.edit, is_for_tests) ? Writes::tests : Writes::both;
    }
    return brief;
  }

  // The README's links into the project must still lead there from the workspace.
  Code start_files() const override {
    const auto project = project_folder().lexically_relative(folder());
    const auto readme = support::replaced(support::read_file(brief().task), "../../../docs/",
                                          support::replaced(project / "docs/", " ", "%20"));
    return overlaid(overlaid(furnishings(), suite_of(exercise_)),
                    overlaid(files_in(exercise_.folder / "start"), {{"README.md", readme}}));
  }

  Code given_files() const override {
    return only(start_files(), [&](const auto& file) { return !is_among(exercise_.edit, file); });
  }

  Judgement judge(const Bench& bench, const Code& code, const Words& /*rules*/) const override {
    return dojo::judge(bench, exercise_, code);
  }

  Verdict confirm(const Bench& bench, const Code& code) const override {
    return dojo::confirm(bench, exercise_, code);
  }

  std::string briefing() const override {
    const auto to_edit = [&](auto& file) { return "Edit " + shown(folder() / file) + '\n'; };
    return fmt::format("{}: {}\nRead {}\n{}", support::styled(support::Style::bold, name()),
                       exercise_.goal, shown(folder() / "README.md"),
                       each(exercise_.edit, to_edit));
  }

  std::string what_next(const Verdict& verdict) const override {
    const auto command = support::as_typed("dojo solution " + name());
    return verdict.is_done()
               ? "Talk through the debrief in the README, and compare with '" + command + "'.\n"
               : "";
  }

  std::string solution() const override { return solution_of(exercise_); }

  std::unique_ptr<Series> walk_through() const override {
    auto walk = std::make_unique<WalkThrough>(exercise_);
    if (walk->steps().empty()) {
      throw support::Error{"{} has no walk-through; '{}' shows its solution", name(),
                           support::as_typed("dojo solution " + name())};
    }
    return walk;
  }

 private:
  Exercise exercise_;
};

}  // namespace dojo
