#include "dojo/workshop/course.hpp"

#include <algorithm>
#include <iostream>
#include <utility>

#include "dojo/bench/project.hpp"
#include "dojo/workshop/judge.hpp"
#include "dojo/workspace/archive.hpp"
#include "support/files.hpp"
#include "support/style.hpp"
#include "support/text.hpp"

namespace dojo {

namespace fs = std::filesystem;

namespace {

// The README's links into the project must still lead there from the workspace.
Code files_for(const Exercise& exercise, const Workspace& workspace) {
  const auto project = project_folder().lexically_relative(workspace.folder_of(exercise.name));
  const auto readme =
      support::replaced(support::read_file(exercise.folder / "README.md"), "../../../docs/",
                        support::replaced(project / "docs/", " ", "%20"));
  return overlaid(overlaid(furnishings(), suite_of(exercise)),
                  overlaid(files_in(exercise.folder / "start"), {{"README.md", readme}}));
}

// A copy from an earlier release may have another kit, which is not the learner's work.
bool is_untouched(const Exercise& exercise, const Workspace& workspace) {
  const auto is_theirs = [](const std::string& file) {
    return !is_in_kit(file) && file != "compile_flags.txt";
  };
  return only(files_in(workspace.folder_of(exercise.name)), is_theirs) ==
         only(files_for(exercise, workspace), is_theirs);
}

}  // namespace

Course::Course(Workspace workspace)
    : workspace_{std::move(workspace)}, exercises_{all_exercises()} {}

Standings Course::progress() const {
  if (auto stored = read_progress(workspace_)) {
    return *std::move(stored);
  }
  const auto file = progress_file(workspace_);
  const auto kept = fs::path{file} += ".damaged";
  std::cerr << fmt::format("{} is damaged. Keeping it as {} and rebuilding it from your code.\n",
                           shown(file), kept.filename().string());
  fs::copy_file(file, kept, fs::copy_options::overwrite_existing);
  Standings rebuilt;
  for (const auto& exercise : exercises_) {
    if (workspace_.has_started(exercise.name)) {
      const auto code = code_in(workspace_.folder_of(exercise.name));
      rebuilt[exercise.name].done = judge(exercise, code).verdict.is_done();
    }
  }
  update_progress(workspace_,
                  [&](Standings& standings) { standings.insert(rebuilt.begin(), rebuilt.end()); });
  return rebuilt;
}

std::optional<Exercise> Course::next_unsolved(const std::string& after) const {
  auto standings = progress();
  auto order = exercises_;
  if (const auto current = std::ranges::find(order, after, &Exercise::name);
      current != order.end()) {
    std::ranges::rotate(order, current + 1);
  }
  const auto next = std::ranges::find_if(
      order, [&](const Exercise& exercise) { return !standings[exercise.name].done; });
  return next == order.end() ? std::nullopt : std::optional{*next};
}

void Course::start(const Exercise& exercise) const {
  const bool is_new = !workspace_.has_started(exercise.name);
  workspace_.add_missing(exercise.name,
                         only(files_for(exercise, workspace_), [&](const std::string& file) {
                           return is_new || std::ranges::count(exercise.edit, file) == 0;
                         }));
}

Verdict Course::check(const Exercise& exercise, const std::string& event) const {
  if (!workspace_.has_started(exercise.name)) {
    start(exercise);
  }
  return check(exercise, code_in(workspace_.folder_of(exercise.name)), event);
}

Verdict Course::check(const Exercise& exercise, const Code& code, const std::string& event) const {
  auto verdict = workspace_.keep_step(exercise.name, {code, judge(exercise, code), event});
  record(exercise, verdict.is_done());
  return verdict;
}

std::string Course::hint(const Exercise& exercise) const {
  progress();
  std::size_t seen = 0;
  update_progress(workspace_, [&](Standings& standings) {
    auto& stored = standings[exercise.name].hints_seen;
    seen = stored = std::min(stored + 1, exercise.hints.size());
  });
  std::string text;
  for (std::size_t index = 0; index < seen; ++index) {
    const auto heading = fmt::format("Hint {} of {}", index + 1, exercise.hints.size());
    text += fmt::format("{}{}\n{}\n", index == 0 ? "" : "\n",
                        support::styled(support::Style::bold, heading), exercise.hints[index]);
  }
  return text;
}

std::string Course::reset(const Exercise& exercise) const {
  if (!workspace_.has_started(exercise.name)) {
    return fmt::format("You have not started {}, so there is nothing to reset.\n", exercise.name);
  }
  if (is_untouched(exercise, workspace_)) {
    return fmt::format("{} is at its start already.\n", exercise.name);
  }
  record(exercise, false);
  const auto entry =
      Archive{workspace_, exercise.name}.put_away("reset", files_for(exercise, workspace_));
  return fmt::format(
      "{0} is back at its start. Your work is in {1}\n'dojo reset {0} --undo' brings it back.\n",
      exercise.name, shown(entry));
}

std::string Course::undo_reset(const Exercise& exercise) const {
  const auto since = Archive{workspace_, exercise.name}.bring_back("reset");
  if (!since) {
    throw support::Error{"there is no reset of {} to undo", exercise.name};
  }
  check(exercise, "a reset was undone");
  return fmt::format("Your work on {} is back. What was there instead is in {}\n", exercise.name,
                     shown(*since));
}

void Course::record(const Exercise& exercise, bool done) const {
  progress();
  update_progress(workspace_, [&](Standings& standings) { standings[exercise.name].done = done; });
}

std::string Course::briefing(const Exercise& exercise) const {
  const auto folder = workspace_.folder_of(exercise.name);
  auto text = fmt::format("{}: {}\nRead {}\n", support::styled(support::Style::bold, exercise.name),
                          exercise.goal, shown(folder / "README.md"));
  for (const auto& file : exercise.edit) {
    text += fmt::format("Edit {}\n", shown(folder / file));
  }
  return text;
}

std::string Course::contents() const {
  auto standings = progress();
  std::string text;
  for (const auto& exercise : exercises_) {
    const auto* const unsolved = workspace_.has_started(exercise.name) ? "started" : "";
    text += fmt::format("{:<8}{:<25}{}\n", standings[exercise.name].done ? "done" : unsolved,
                        exercise.name, exercise.goal);
  }
  return text;
}

}  // namespace dojo
