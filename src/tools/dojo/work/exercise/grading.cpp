#include "dojo/work/exercise/grading.hpp"

#include <algorithm>
#include <list>

#include "dojo/bench/compiler_errors.hpp"
#include "support/parallel.hpp"

namespace dojo {
namespace {

using Executables = std::list<Executable>;

constexpr const char* grading_folder = ".grading";

Units grading_units(const Exercise& exercise, const Code& code, const Recipe& recipe, bool tests) {
  const auto grading = code_in(exercise.folder / "grading");
  const auto wanted = only(
      grading, [&](const std::string& file) { return is_source(file) && is_stage(file) == tests; });
  return units_of(names_in(under(grading_folder, wanted)),
                  overlaid(with_kit(code), under(grading_folder, grading)), recipe);
}

Verdict run_all(const Executables& programs, const Conditions& conditions) {
  for (const auto& program : programs) {
    if (auto report = run_tests(program, conditions); !report.verdict.is_done()) {
      return report.verdict;
    }
  }
  return {};
}

Verdict spare_the_right(const Exercise& exercise, const Executables& programs) {
  for (const auto& [name, description] : std::vector<Variant>{{"", "our own"}} + exercise.right) {
    if (const auto verdict = run_all(programs, {name}); !verdict.is_done()) {
      return {Result::brittle_tests, "your tests reject a correct implementation: " + description,
              plain_text_of(verdict)};
    }
  }
  return {};
}

// Tests that are merely slow have caught nothing, so they get longer before a time-out counts.
bool survives(const Variant& wrong, const Executables& programs) {
  const auto verdict = run_all(programs, {wrong.name});
  return verdict.result == Result::time_out ? run_all(programs, {wrong.name, 20}).is_done()
                                            : verdict.is_done();
}

Verdict catch_the_wrong(const Exercise& exercise, const Executables& programs) {
  const auto& wrong = exercise.wrong;
  std::vector<std::optional<bool>> survived(wrong.size());
  support::in_parallel(wrong.size(),
                       [&](std::size_t at) { survived[at] = survives(wrong[at], programs); });
  std::string table;
  for (std::size_t at = 0; at < wrong.size(); ++at) {
    table += fmt::format("  {:<9} {}: {}\n", survived[at] == true ? "SURVIVED" : "caught",
                         wrong[at].name, wrong[at].description);
  }
  const auto survivors = std::ranges::count(survived, std::optional{true});
  if (survivors == 0) {
    return {};
  }
  return {
      .result = Result::weak_tests,
      .summary = fmt::format("your tests pass, but {} of {} wrong implementations survived them",
                             survivors, wrong.size()),
      .spoiler = table};
}

// A test may also call a helper of the learner's own. Their code then comes after ours, and the
// linker takes from it only what ours lacks.
void add_graded(const Bench& bench, const Units& ours, const Units& theirs, Executables& programs) {
  if (const auto& error = programs.emplace_back(bench, Program{ours}).error();
      error && error->summary.starts_with(not_defined)) {
    try {
      programs.emplace_back(bench, Program{ours + theirs, {"-Wl,--allow-multiple-definition"}});
      programs.erase(std::prev(programs.end(), 2));
    } catch (const support::Error&) {
      return;  // Apple's linker cannot do that, so the first error stands.
    }
  }
}

}  // namespace

Verdict grade_tests(const Bench& bench, const Exercise& exercise, const Code& code,
                    const Recipe& recipe) {
  if (exercise.wrong.empty()) {
    return {};
  }
  const auto whole = with_kit(code);
  const auto ours =
      grading_units(exercise, code, recipe, false) + units_of({"kit/picture.cpp"}, whole, recipe);
  Executables programs;
  for (const auto& stage : units_of(names_in(only(code, is_stage)), whole, recipe)) {
    add_graded(bench, ours + Units{stage}, shared_units(whole, recipe), programs);
    if (auto error = programs.back().error()) {
      error->summary += "; to be graded, your tests may call only what was given";
      return *error;
    }
  }
  const auto verdict = spare_the_right(exercise, programs);
  return verdict.is_done() ? catch_the_wrong(exercise, programs) : verdict;
}

Verdict run_our_tests(const Bench& bench, const Exercise& exercise, const Code& code,
                      const Recipe& recipe) {
  const auto stages = grading_units(exercise, code, recipe, true);
  return stages.empty() ? Verdict{}
                        : run_stages(bench, stages, shared_units(with_kit(code), recipe)).verdict;
}

}  // namespace dojo
