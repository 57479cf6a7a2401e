#include "dojo/work/exercise/exercise_work.hpp"

#include "dojo/bench/project.hpp"
#include "dojo/work/exercise/judge.hpp"
#include "dojo/work/exercise/walk_through.hpp"
#include "support/style.hpp"

namespace dojo {

ExerciseWork::ExerciseWork(Workspace workspace, Exercise exercise)
    : Work{std::move(workspace), brief_of(exercise)}, exercise_{std::move(exercise)} {}

Brief ExerciseWork::brief_of(const Exercise& exercise) {
  Brief brief{exercise.name, exercise.goal,  exercise.folder / "README.md",
              exercise.edit, exercise.hints, true};
  if (std::ranges::any_of(exercise.edit, is_for_tests)) {
    brief.writes = std::ranges::all_of(exercise.edit, is_for_tests) ? Writes::tests : Writes::both;
  }
  return brief;
}

// The README's links into the project must still lead there from the workspace.
Code ExerciseWork::start_files() const {
  const auto project = project_folder().lexically_relative(folder());
  const auto readme = support::replaced(support::read_file(brief().task), "../../../docs/",
                                        support::replaced(project / "docs/", " ", "%20"));
  return overlaid(overlaid(furnishings(), suite_of(exercise_)),
                  overlaid(files_in(exercise_.folder / "start"), {{"README.md", readme}}));
}

Code ExerciseWork::given_files() const {
  return only(start_files(), [&](const std::string& file) {
    return std::ranges::count(exercise_.edit, file) == 0;
  });
}

Judgement ExerciseWork::judge(const Bench& bench, const Code& code, const Words& /*rules*/) const {
  return dojo::judge(bench, exercise_, code);
}

std::string ExerciseWork::briefing() const {
  auto text = fmt::format("{}: {}\nRead {}\n", support::styled(support::Style::bold, name()),
                          exercise_.goal, shown(folder() / "README.md"));
  for (const auto& file : exercise_.edit) {
    text += fmt::format("Edit {}\n", shown(folder() / file));
  }
  return text;
}

std::string ExerciseWork::what_next(const Verdict& verdict) const {
  const auto command = support::as_typed("dojo solution " + name());
  return verdict.is_done()
             ? "Talk through the debrief in the README, and compare with '" + command + "'.\n"
             : "";
}

std::unique_ptr<Series> ExerciseWork::walk_through() const {
  auto walk = std::make_unique<WalkThrough>(exercise_);
  if (walk->steps().empty()) {
    throw support::Error{"{} has no walk-through; '{}' shows its solution", name(),
                         support::as_typed("dojo solution " + name())};
  }
  return walk;
}

}  // namespace dojo
