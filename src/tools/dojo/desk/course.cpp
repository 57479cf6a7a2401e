#include "dojo/desk/course.hpp"

#include <iostream>

#include "dojo/work/exercise/judge.hpp"

namespace dojo {

bool Course::has(const std::string& name) {
  return std::ranges::count(all_exercises(), name, &Exercise::name) > 0;
}

Standings Course::standings() const {
  if (auto stored = read_standings(workspace_)) {
    return *std::move(stored);
  }
  const auto file = standings_file(workspace_);
  const auto kept = fs::path{file} += ".damaged";
  std::cerr << fmt::format("{} is damaged. Keeping it as {} and rebuilding it from your code.\n",
                           shown(file), kept.filename().string());
  copy_file(file, kept, fs::copy_options::overwrite_existing);
  Standings rebuilt;
  for (const auto& exercise : all_exercises()) {
    if (workspace_.has_started(exercise.name)) {
      const auto code = bench_.read(workspace_.folder_of(exercise.name));
      rebuilt[exercise.name].done = judge(bench_, exercise, code).verdict.is_done() &&
                                    confirm(bench_, exercise, code).is_done();
    }
  }
  update_standings(workspace_, [&](Standings& all) { all.insert(rebuilt.begin(), rebuilt.end()); });
  return rebuilt;
}

void Course::note(const std::string& name, const std::function<void(Standing&)>& change) const {
  if (has(name)) {
    standings();
    update_standings(workspace_, [&](Standings& all) { change(all[name]); });
  }
}

std::optional<std::string> Course::next_unsolved(const std::string& after) const {
  auto all = standings();
  auto order = all_exercises();
  if (const auto current = std::ranges::find(order, after, &Exercise::name);
      current != order.end()) {
    std::ranges::rotate(order, current + 1);
  }
  const auto next = std::ranges::find_if(
      order, [&](const Exercise& exercise) { return !all[exercise.name].done; });
  return next == order.end() ? std::nullopt : std::optional{next->name};
}

std::string Course::contents() const {
  auto all = standings();
  return each(all_exercises(), [&](const Exercise& exercise) {
    const auto* const unsolved = workspace_.has_started(exercise.name) ? "started" : "";
    return fmt::format("{:<8}{:<25}{}\n", all[exercise.name].done ? "done" : unsolved,
                       exercise.name, exercise.goal);
  });
}

}  // namespace dojo
