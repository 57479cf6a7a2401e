#include "dojo/work/exercise/judge.hpp"
#include "dojo/work/exercise/walk_through.hpp"

namespace dojo {
namespace {

Faults faults_of_form(const Exercise& exercise) {
  const auto lacks = [&](const std::string& file) { return !exists(exercise.folder / file); };
  const auto done = label_of(Result::done);
  std::vector<std::pair<bool, std::string>> checks{
      {exercise.hints.size() != 3, "it needs three hints"},
      {exercise.start.verdict == done, "its start must not be done"},
      {lacks("solution/SOLUTION.md"), "solution/SOLUTION.md is missing"}};
  const auto text = support::read_file(exercise.folder / "README.md");
  for (const std::string heading : {"## Goal", "## Steps", "## Stuck?", "## Debrief"}) {
    checks.emplace_back(!support::contains(text, heading), "README.md lacks '" + heading + "'");
  }
  for (const auto& file : exercise.edit) {
    checks.emplace_back(lacks("start/" + file), "start/" + file + " is missing");
  }
  for (const auto& cheat : exercise.cheats) {
    const auto folder = "cheats/" + cheat.name;
    checks.emplace_back(cheat.unsolved.empty() && lacks(folder + '/'), folder + " is missing");
    checks.emplace_back(cheat.verdict == done, cheat.name + " must not be done");
  }
  return broken_among(checks);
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

constexpr const char* adapter_of_all_moves = R"(#include "kit/adapter.hpp"
std::map<int, decltype(&next_generation)> moves;
{}
kit::Picture next_generation(const kit::Picture& now) {{
  return moves.at(std::stoi(std::getenv("DOJO_VARIANT")))(now);
}})";

constexpr const char* one_move = R"(namespace move_{0} {{
#include "{0}/src/.adapter.hpp"
const auto listed = moves[{0}] = next_generation;
}}
)";

// Moves that change only the adapter and its headers build in a third of the time as one program.
std::unique_ptr<Executable> built_together(const WalkThrough& walk) {
  const auto must_stay = [](const std::string& file) {
    return file != "adapter.cpp" && !(file.starts_with("src/") && is_header(file));
  };
  const auto rest = only(walk.after(walk.steps().front()), must_stay);
  auto layout = layout_of(with_kit(overlaid(rest, {{"adapter.cpp", ""}})));
  std::string moves;
  for (const auto& move : walk.steps()) {
    auto code = walk.after(move);
    if (layout.stages.size() != 1 || only(code, must_stay) != rest ||
        !support::contains(code["adapter.cpp"], "kit/adapter.hpp")) {
      return nullptr;
    }
    code["src/.adapter.hpp"] = code["adapter.cpp"];
    layout.code.merge(under(std::to_string(move.number), code));
    moves += fmt::format(one_move, move.number);
  }
  layout.code["adapter.cpp"] = fmt::format(adapter_of_all_moves, moves);
  return std::make_unique<Executable>(Bench::trusting(), layout.programs().front());
}

Faults faults_of(const WalkThrough& walk, const Step& move, const Executable* together) {
  const auto number = std::to_string(move.number);
  if (move.reason().empty()) {
    return {"move " + number + " gives no reason"};
  }
  if (together != nullptr && run_tests(*together, {.variant = number}).verdict.is_done()) {
    return {};
  }
  const auto alone = walk.results_of(move, Effort::run_tests).report.value_or(Report{}).verdict;
  return broken_among(
      {{!alone.is_done(), "move " + number + " is not green:\n" + plain_text_of(alone)}});
}

Faults faults_of(const Exercise& exercise, const WalkThrough& walk) {
  const auto together = built_together(walk);
  const auto faults_in_move = [&](auto& move) { return faults_of(walk, move, together.get()); };
  return broken_among({{walk.after(walk.steps().back()) != code_of(exercise, {"solution"}),
                        "its moves do not end at its solution"}}) +
         each(mapped_in_parallel(walk.steps(), faults_in_move), std::identity{});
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
  if (!walk->steps().empty()) {
    checks.emplace(checks.begin(), [&] { return faults_of(exercise, *walk); });
  }
  return each(mapped_in_parallel(checks, [](auto& check) { return check(); }), std::identity{});
}

}  // namespace dojo
