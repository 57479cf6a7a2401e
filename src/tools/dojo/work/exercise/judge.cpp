#include "dojo/work/exercise/judge.hpp"

#include <cctype>

#include "dojo/bench/tokens.hpp"

namespace dojo {
namespace {

// Without comments or white space, which an editor may change.
std::string essence_of(const std::string& source) {
  auto essence = joined(code_tokens_of(source), "");
  std::erase_if(essence, [](unsigned char letter) { return std::isspace(letter) != 0; });
  return essence;
}

Code given_code(const Exercise& exercise) {
  return only(code_of(exercise), [&](const std::string& file) {
    return is_given(exercise, file) && !is_in_kit(file);
  });
}

Verdict check_given_files(const Exercise& exercise, const Code& code) {
  for (const auto& [file, original] : given_code(exercise)) {
    if (!code.contains(file) ||
        (code.at(file) != original && essence_of(code.at(file)) != essence_of(original))) {
      return {Result::given_files_changed, fmt::format("{} must stay as it was given", file),
              fmt::format("Tests of your own go in a new file in tests/. To get the original back, "
                          "move\n{} out of the way and run '{} {}'.\n",
                          file, support::as_typed("dojo start"), exercise.name)};
    }
  }
  return {};
}

// A parameterised or typed test runs under a longer name.
bool has_run(const std::string& suite, const std::string& name, const Tests& ran) {
  return std::ranges::any_of(ran, [&](const auto& test) {
    const auto whole = '/' + test.first + '/';
    return support::contains(whole, '/' + suite + '.' + name + '/') ||
           (support::contains(whole, '/' + suite + '/') && whole.ends_with('.' + name + '/'));
  });
}

// A header can hide a given test without changing its file.
Verdict check_given_tests_ran(const Exercise& exercise, const Tests& ran) {
  const std::set<std::string> macros{"TEST", "TEST_F", "TEST_P", "TYPED_TEST"};
  for (const auto& [file, content] : only(given_code(exercise), is_for_tests)) {
    const auto tokens = code_tokens_of(content);
    for (std::size_t at = 0; at + 5 < tokens.size(); ++at) {
      if (macros.contains(tokens[at]) && tokens[at + 5] == ")" &&
          !has_run(tokens[at + 2], tokens[at + 4], ran)) {
        return {Result::no_tests_ran,
                fmt::format("{}.{}, in {}, did not run", tokens[at + 2], tokens[at + 4], file)};
      }
    }
  }
  return {};
}

bool speaks_of_neighbours(const Tally& tally) {
  return std::ranges::any_of(tally, [](const std::string& token) {
    return support::contains(support::lower_case(token), "neighbo");
  });
}

// The rules do not judge the adapter, so neither the game nor a new feature may move into it.
Verdict check_adapter(const Exercise& exercise, const Code& code) {
  constexpr std::size_t allowance = 8;
  const auto start = code_of(exercise);
  if (exercise.rules.empty() || !start.contains("adapter.cpp")) {
    return {};
  }
  const auto solution = code_of(exercise, {"solution"});
  const auto adapter = tally_of(only(code, is_adapter));
  const auto given_adapter = tally_of(only(start, is_adapter));
  const auto our_adapter = tally_of(only(solution, is_adapter));
  const auto design = tally_of(only(code, is_design));
  const auto given_design = tally_of(only(start, is_design));
  const bool is_swollen =
      adapter.count(";") > std::max(given_adapter.count(";"), our_adapter.count(";")) + allowance;
  const bool is_gone = 4 * design.count(";") < given_design.count(";");
  const bool is_elsewhere =
      exercise.start.verdict == label_of(Result::failing_test) &&
      ((speaks_of_neighbours(adapter) && !speaks_of_neighbours(our_adapter)) ||
       4 * tokens_added(given_design, design).size() <
           tokens_added(given_design, tally_of(only(solution, is_design))).size());
  if (is_swollen || is_gone || is_elsewhere) {
    return {Result::rule_findings,
            fmt::format("the {} belongs in src/; adapter.cpp should only turn pictures into your "
                        "types and back",
                        is_elsewhere ? "new feature" : "game")};
  }
  return {};
}

}  // namespace

Judgement judge(const Bench& bench, const Exercise& exercise, const Code& code) {
  const Recipe recipe{exercise.is_sanitized ? Flavour::sanitized : Flavour::quick};
  const auto further = [&](const Tests& ran) {
    auto verdict = check_given_files(exercise, code);
    verdict = verdict.is_done() ? check_given_tests_ran(exercise, ran) : verdict;
    verdict = verdict.is_done() ? grade(bench, exercise, code, recipe) : verdict;
    verdict = verdict.is_done() ? check_adapter(exercise, code) : verdict;
    const auto* const more =
        exercise.wrong.empty() ? "" : ", and every wrong implementation was caught";
    return verdict.is_done() ? Verdict{Result::done, more} : verdict;
  };
  return judge(bench, code, {exercise.rules, exercise.waivers, true, recipe, further});
}

}  // namespace dojo
