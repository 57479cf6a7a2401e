#include "dojo/workshop/judge.hpp"

#include <algorithm>
#include <cctype>
#include <functional>
#include <future>

#include "dojo/workshop/builder.hpp"
#include "dojo/workshop/folder_lock.hpp"
#include "dojo/workshop/grading.hpp"
#include "dojo/workshop/rules.hpp"
#include "dojo/workshop/test_run.hpp"
#include "dojo/workshop/workspace.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace dojo {
namespace {

namespace fs = std::filesystem;

// Each test file is a stage: later ones may use types that the learner has yet to write.
TestRun run_stages(const Builder& builder, const Paths& stages, const Paths& code) {
  std::size_t passed = 0;
  for (std::size_t index = 0; index < stages.size(); ++index) {
    auto sources = code;
    sources.push_back(stages[index]);
    const auto program = builder.build(fmt::format("stage-{}", index + 1), sources);
    auto run = program.error ? TestRun{.verdict = *program.error} : run_tests(program.path);
    if (!run.verdict.is_done()) {
      run.verdict.summary +=
          stages.size() > 1 ? fmt::format(", in stage {} of {}", index + 1, stages.size()) : "";
      return run;
    }
    passed += run.passed;
  }
  return passed == 0 ? TestRun{.verdict = {Result::no_tests_ran, "there is no test in tests/"}}
                     : TestRun{.passed = passed};
}

std::string without_white_space(const fs::path& file) {
  auto text = support::replaced(support::read_file(file), "\xEF\xBB\xBF", "");
  std::erase_if(text, [](unsigned char letter) { return std::isspace(letter) != 0; });
  return text;
}

Verdict check_given_files(const Exercise& exercise, const fs::path& folder) {
  for (const auto& file : support::files_under(exercise.folder / "start")) {
    const auto original = exercise.folder / "start" / file;
    if (is_given(exercise, file) &&
        (!fs::is_regular_file(folder / file) ||
         without_white_space(folder / file) != without_white_space(original))) {
      return {Result::given_files_changed,
              fmt::format("{} must stay as it was given", file.string()),
              fmt::format("Tests of your own go in a new file in tests/. To get the original back, "
                          "move\n{} out of the way and run 'dojo start {}'.\n",
                          file.string(), exercise.name)};
    }
  }
  return {};
}

std::size_t statements_in(const fs::path& folder, const Paths& files) {
  std::size_t count = 0;
  for (const auto& file : files) {
    const auto text = fs::exists(folder / file) ? support::read_file(folder / file) : "";
    count += static_cast<std::size_t>(std::ranges::count(text, ';'));
  }
  return count;
}

// The rules do not judge the adapter, so the game must not move into it.
Verdict check_adapter(const Exercise& exercise, const fs::path& folder) {
  constexpr std::size_t allowance = 8;
  const auto start = exercise.folder / "start";
  const Paths adapter{"adapter.cpp"};
  if (exercise.rules.empty() || !fs::exists(start / "adapter.cpp")) {
    return {};
  }
  const auto most = std::max(statements_in(start, adapter),
                             statements_in(exercise.folder / "solution", adapter)) +
                    allowance;
  const bool design_is_gone = 4 * statements_in(folder, sources_in(folder).design) <
                              statements_in(start, sources_in(start).design);
  if (design_is_gone || statements_in(folder, adapter) > most) {
    return {
        Result::rule_findings,
        "the game belongs in src/; adapter.cpp should only turn pictures into your types and back"};
  }
  return {};
}

// Tests that would give the answer away if they were copied into the workspace.
Paths our_own_tests(const Exercise& exercise) {
  Paths tests;
  for (const auto& file : sources_in(exercise.folder / "grading").tests) {
    tests.push_back(exercise.folder / "grading" / file);
  }
  return tests;
}

}  // namespace

Verdict judge(const Exercise& exercise, const fs::path& folder, const fs::path& output) {
  const Builder builder{Toolchain{}, folder, output};
  const FolderLock lock{output};
  const auto sources = sources_in(folder);
  auto rules =
      std::async(std::launch::async, check_rules, folder, exercise.rules, exercise.waivers);
  const auto tests = run_stages(builder, sources.tests, sources.code);
  if (!tests.verdict.is_done()) {
    return tests.verdict;
  }
  const auto ours = our_own_tests(exercise);
  const std::vector<std::function<Verdict()>> checks{
      [&] { return check_given_files(exercise, folder); },
      [&] { return grade_tests(exercise, builder, sources.tests); },
      [&] { return ours.empty() ? Verdict{} : run_stages(builder, ours, sources.code).verdict; },
      [&] { return check_adapter(exercise, folder); },
      [&] { return rules.get(); },
  };
  for (const auto& check : checks) {
    if (auto verdict = check(); !verdict.is_done()) {
      return verdict;
    }
  }
  return {Result::done,
          fmt::format("{} passed{}{}", support::counted(tests.passed, "test"),
                      exercise.wrong.empty() ? "" : ", and every wrong implementation was caught",
                      exercise.rules.empty() ? "" : ", and the rules hold")};
}

}  // namespace dojo
