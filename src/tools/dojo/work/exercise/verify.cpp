#include "dojo/work/exercise/judge.hpp"
#include "dojo/work/exercise/walk_through.hpp"

namespace dojo {
namespace {

using Faults = Words;

Faults faults_of_form(const Exercise& exercise) {
  Faults faults;
  const auto require = [&](bool holds, const std::string& fault) {
    if (!holds) {
      faults.push_back(fault);
    }
  };
  const auto text = support::read_file(exercise.folder / "README.md");
  for (const auto* heading : {"## Goal", "## Steps", "## Stuck?", "## Debrief"}) {
    require(support::contains(text, heading), fmt::format("README.md lacks '{}'", heading));
  }
  require(exercise.hints.size() == 3, "it needs three hints");
  require(exercise.start.verdict != label_of(Result::done), "its start must not be done");
  require(fs::exists(exercise.folder / "solution/SOLUTION.md"), "solution/SOLUTION.md is missing");
  for (const auto& file : exercise.edit) {
    require(fs::exists(exercise.folder / "start" / file), fmt::format("start/{} is missing", file));
  }
  for (const auto& cheat : exercise.cheats) {
    require(!cheat.unsolved.empty() || fs::is_directory(exercise.folder / "cheats" / cheat.name),
            fmt::format("cheats/{} is missing", cheat.name));
    require(cheat.verdict != label_of(Result::done), cheat.name + " must not be done");
  }
  return faults;
}

Faults faults_of(const Exercise& exercise, const Expectation& expected, const Words& layers) {
  const auto unsolved =
      only(code_of(exercise), [&](const auto& file) { return is_among(expected.unsolved, file); });
  const auto code = overlaid(code_of(exercise, layers), unsolved);
  const auto first = judge(Bench::trusting(), exercise, code).verdict;
  const auto later = first.is_done() ? confirm(Bench::trusting(), exercise, code) : first;
  const auto verdict = later.is_done() ? first : later;
  const auto text = plain_text_of(verdict.revealed());
  if (label_of(verdict.result) != expected.verdict || !support::contains(text, expected.says)) {
    return {fmt::format("{} should give '{}' and say '{}', but gives:\n{}", expected.name,
                        expected.verdict, expected.says, text)};
  }
  return verdict.is_done() && !verdict.warnings.empty()
             ? Faults{fmt::format("{} draws a warning:\n{}", expected.name, verdict.warnings)}
             : Faults{};
}

Faults faults_of(const WalkThrough& walk, const Step& move) {
  const auto report = walk.results_of(move, Effort::run_tests).report.value_or(Report{});
  if (move.reason().empty()) {
    return {fmt::format("move {} gives no reason", move.number)};
  }
  return report.verdict.is_done() ? Faults{}
                                  : Faults{fmt::format("move {} is not green:\n{}", move.number,
                                                       plain_text_of(report.verdict))};
}

}  // namespace

Faults faults_in(const Exercise& exercise) {
  std::vector<std::function<Faults()>> checks{
      [&] { return faults_of_form(exercise); },
      [&] { return faults_of(exercise, exercise.start, {}); }};
  for (const auto& layer : Words{"solution"} + alternatives_of(exercise)) {
    checks.emplace_back(
        [&, layer] { return faults_of(exercise, {layer, "done", "passed"}, {layer}); });
  }
  for (const auto& cheat : exercise.cheats) {
    checks.emplace_back(
        [&] { return faults_of(exercise, cheat, {"solution", "cheats/" + cheat.name}); });
  }
  std::optional<WalkThrough> walk;
  try {
    walk.emplace(exercise);
  } catch (const support::Error& error) {
    return {error.what()};
  }
  for (const auto& move : walk->steps()) {
    checks.emplace_back([&] { return faults_of(*walk, move); });
  }
  Faults faults;
  if (!walk->steps().empty() &&
      walk->after(walk->steps().back()) != code_of(exercise, {"solution"})) {
    faults.emplace_back("its moves do not end at its solution");
  }
  for (const auto& more : mapped_in_parallel(checks, [](const auto& check) { return check(); })) {
    faults = faults + more;
  }
  return faults;
}

}  // namespace dojo
