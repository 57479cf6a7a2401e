#include "dojo/workshop/course.hpp"

#include <algorithm>
#include <iostream>
#include <utility>

#include "dojo/workshop/archive.hpp"
#include "dojo/workshop/judge.hpp"
#include "support/files.hpp"
#include "support/style.hpp"

namespace dojo {

namespace fs = std::filesystem;

namespace {

bool is_untouched(const Exercise& exercise, const Workspace& workspace) {
  const support::TemporaryFolder scratch;
  const Workspace fresh{scratch.path()};
  fresh.start(exercise);
  const auto start = fresh.folder_of(exercise.name);
  const auto copy = workspace.folder_of(exercise.name);
  const auto files = support::files_under(start);
  return files == support::files_under(copy) &&
         std::ranges::all_of(files, [&](const fs::path& file) {
           return support::read_file(start / file) == support::read_file(copy / file);
         });
}

}  // namespace

Course::Course(Workspace workspace)
    : workspace_{std::move(workspace)}, exercises_{all_exercises()} {}

Progress Course::progress() const {
  if (auto stored = read_progress(workspace_)) {
    return *std::move(stored);
  }
  const auto file = progress_file(workspace_);
  const auto kept = fs::path{file} += ".damaged";
  std::cerr << fmt::format("{} is damaged. Keeping it as {} and rebuilding it from your code.\n",
                           shown(file), kept.filename().string());
  fs::copy_file(file, kept, fs::copy_options::overwrite_existing);
  Progress rebuilt;
  for (const auto& exercise : exercises_) {
    if (workspace_.has_started(exercise)) {
      rebuilt[exercise.name].done = judge_copy_of(exercise).is_done();
    }
  }
  write_progress(workspace_, rebuilt);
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

Verdict Course::check(const Exercise& exercise) const {
  if (!workspace_.has_started(exercise)) {
    workspace_.start(exercise);
  }
  auto verdict = judge_copy_of(exercise);
  record(exercise, verdict.is_done());
  return verdict;
}

std::string Course::hint(const Exercise& exercise) const {
  auto standings = progress();
  auto& seen = standings[exercise.name].hints_seen;
  seen = std::min(seen + 1, exercise.hints.size());
  write_progress(workspace_, standings);
  std::string text;
  for (std::size_t index = 0; index < seen; ++index) {
    const auto heading = fmt::format("Hint {} of {}", index + 1, exercise.hints.size());
    text += fmt::format("{}{}\n{}\n", index == 0 ? "" : "\n",
                        support::styled(support::Style::bold, heading), exercise.hints[index]);
  }
  return text;
}

std::string Course::reset(const Exercise& exercise) const {
  if (!workspace_.has_started(exercise)) {
    return fmt::format("You have not started {}, so there is nothing to reset.\n", exercise.name);
  }
  if (is_untouched(exercise, workspace_)) {
    return fmt::format("{} is at its start already.\n", exercise.name);
  }
  record(exercise, false);
  const auto entry = Archive{workspace_, exercise.name}.put_away("reset");
  workspace_.start(exercise);
  return fmt::format(
      "{0} is back at its start. Your work is in {1}\n'dojo reset {0} --undo' brings it back.\n",
      exercise.name, shown(entry));
}

std::string Course::undo_reset(const Exercise& exercise) const {
  const Archive archive{workspace_, exercise.name};
  const auto entry = archive.newest("reset");
  if (!entry) {
    throw support::Error{"there is no reset of {} to undo", exercise.name};
  }
  const auto since = archive.put_away("undone");
  archive.bring_back(*entry);
  check(exercise);
  return fmt::format("Your work on {} is back. What was there instead is in {}\n", exercise.name,
                     shown(since));
}

void Course::record(const Exercise& exercise, bool done) const {
  auto standings = progress();
  standings[exercise.name].done = done;
  write_progress(workspace_, standings);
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
    const auto* const unsolved = workspace_.has_started(exercise) ? "started" : "";
    text += fmt::format("{:<8}{:<25}{}\n", standings[exercise.name].done ? "done" : unsolved,
                        exercise.name, exercise.goal);
  }
  return text;
}

Verdict Course::judge_copy_of(const Exercise& exercise) const {
  return judge(exercise, workspace_.folder_of(exercise.name),
               workspace_.notes() / "build" / exercise.name);
}

}  // namespace dojo
