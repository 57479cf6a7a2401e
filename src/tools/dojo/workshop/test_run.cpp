#include "dojo/workshop/test_run.hpp"

#include <nlohmann/json.hpp>

#include <cstring>
#include <vector>

#include "support/files.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace dojo {
namespace {

using support::Ending;

constexpr support::Limits limits{.time = std::chrono::seconds{5},
                                 .output_bytes = std::size_t{4} << 20U,
                                 .memory_bytes = std::size_t{512} << 20U};

struct Test {
  std::string name;
  bool ran;
  std::string failure;
};

std::vector<Test> tests_in(const nlohmann::json& report) {
  std::vector<Test> tests;
  for (const auto& suite : report.at("testsuites")) {
    for (const auto& test : suite.at("testsuite")) {
      tests.push_back({fmt::format("{}.{}", suite.value("name", ""), test.value("name", "")),
                       test.value("result", "") == "COMPLETED",
                       test.value("/failures/0/failure"_json_pointer, "")});
    }
  }
  return tests;
}

// A program that is stopped writes no report, so only its output can tell where it was.
std::string whereabouts(std::string_view output) {
  constexpr std::string_view marker = "[ RUN      ] ";
  const auto start = output.rfind(marker);
  if (start == std::string_view::npos) {
    return "the test program";
  }
  output.remove_prefix(start + marker.size());
  return std::string{output.substr(0, output.find('\n'))};
}

Verdict explain_stop(const support::Outcome& outcome) {
  const auto test = whereabouts(outcome.output);
  switch (outcome.ending) {
    case Ending::timed_out:
      return {Result::time_out,
              fmt::format("{} was stopped after {} seconds; look for a loop that never ends", test,
                          limits.time.count() / 1000)};
    case Ending::too_much_output:
      return {Result::endless_output,
              fmt::format("{} was stopped after printing {} MB", test, limits.output_bytes >> 20U)};
    case Ending::too_much_memory:
      return {Result::runaway_memory, fmt::format("{} was stopped after taking {} MB", test,
                                                  limits.memory_bytes.value_or(0) >> 20U)};
    case Ending::signalled:
      return {
          Result::crash,
          fmt::format("{} ended with signal {} ({})", test, outcome.code, strsignal(outcome.code)),
          excerpt(outcome.errors, 10)};
    case Ending::exited:
      break;
  }
  if (!support::contains(outcome.output, "[ RUN      ]")) {
    return {Result::no_tests_ran,
            "the program ended before any test began; if you wrote a main, remove it",
            excerpt(outcome.errors, 10)};
  }
  return {Result::crash, fmt::format("{} made the program exit with status {}", test, outcome.code),
          excerpt(outcome.errors, 10)};
}

// What the learner printed while one test ran, which is how many people debug.
std::string printed_by(const Test& test, const support::Outcome& outcome) {
  const auto marker = fmt::format("[ RUN      ] {}\n", test.name);
  const auto start = outcome.output.find(marker);
  const auto during =
      start == std::string::npos ? "" : outcome.output.substr(start + marker.size());
  const auto failure = during.rfind('\n', during.find(": Failure"));
  const auto printed =
      (failure == std::string::npos ? "" : during.substr(0, failure + 1)) + outcome.errors;
  return support::trimmed(printed).empty() ? "" : "Printed:\n" + excerpt(printed, 10) + '\n';
}

Verdict explain_failure(const Test& test, const support::Outcome& outcome, std::size_t passed,
                        std::size_t total) {
  auto detail =
      printed_by(test, outcome) +
      excerpt(support::trimmed(support::replaced(test.failure, "unknown file\n", "")), 60);
  if (support::contains(test.failure, "-byte object <")) {
    detail +=
        "\nHint: GoogleTest prints bytes because your type has no printer. Write one in its "
        "namespace:\n    void PrintTo(const YourType& value, std::ostream* out);\n";
  }
  const auto result = support::contains(test.failure, "std::bad_alloc") ? Result::runaway_memory
                                                                        : Result::failing_test;
  return {result, fmt::format("{} ({} of {} pass)", test.name, passed, total), detail};
}

TestRun judge_report(const std::vector<Test>& tests, const support::Outcome& outcome) {
  const auto failed = [](const Test& test) { return !test.failure.empty(); };
  const auto passed = static_cast<std::size_t>(
      std::ranges::count_if(tests, [&](const Test& test) { return test.ran && !failed(test); }));
  if (const auto failure = std::ranges::find_if(tests, failed); failure != tests.end()) {
    return {explain_failure(*failure, outcome, passed, tests.size()), passed};
  }
  if (const auto idle = std::ranges::find(tests, false, &Test::ran); idle != tests.end()) {
    return {{Result::no_tests_ran, idle->name + " is disabled or skipped"}, passed};
  }
  if (!outcome.succeeded()) {
    return {{Result::failing_test, "something failed outside any test",
             excerpt(outcome.errors + outcome.output, 20)},
            passed};
  }
  return {{}, passed};
}

}  // namespace

TestRun run_tests(const std::filesystem::path& program, const std::string& variant) {
  const support::TemporaryFolder scratch;
  const auto outcome = support::run(
      {.words = {program, "--gtest_output=json:report.json", "--gtest_color=no", "--gtest_filter=*",
                 "--gtest_brief=0", "--gtest_repeat=1", "--gtest_shuffle=0"},
       .folder = scratch.path(),
       .environment = {{"DOJO_VARIANT", variant},
                       {"GTEST_TOTAL_SHARDS", ""},
                       {"GTEST_SHARD_INDEX", ""}},
       .limits = limits});
  if (outcome.ending != Ending::exited || !std::filesystem::exists(scratch / "report.json")) {
    return {.verdict = explain_stop(outcome)};
  }
  const auto report =
      nlohmann::json::parse(support::read_file(scratch / "report.json"), nullptr, false);
  if (report.is_discarded()) {
    return {.verdict = {Result::failing_test, "a test printed bytes that are not text",
                        excerpt(outcome.output, 40)}};
  }
  return judge_report(tests_in(report), outcome);
}

}  // namespace dojo
