#include "dojo/history/replay.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "support/files.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace dojo::history {
namespace {

namespace fs = std::filesystem;

constexpr support::Limits limits{.time = std::chrono::minutes{2},
                                 .output_bytes = std::size_t{4} << 20U,
                                 .memory_bytes = std::size_t{2} << 30U};

// A line for each test, an empty line, and then the output.
std::string to_record(const Replay& replay) {
  std::string record;
  for (const auto& [name, passed] : replay.tests) {
    record += fmt::format("{}{}\n", passed ? '+' : '-', name);
  }
  return record + '\n' + replay.output;
}

Replay from_record(const std::string& record) {
  Replay replay{.was_cached = true};
  std::istringstream in{record};
  for (std::string line; std::getline(in, line) && !line.empty();) {
    replay.tests[line.substr(1)] = line.starts_with('+');
  }
  std::getline(in, replay.output, '\0');
  return replay;
}

std::string without_greeting(const std::string& output) {
  return output.starts_with("Running main()") ? output.substr(output.find('\n') + 1) : output;
}

Replay unfinished(const support::Outcome& outcome) {
  const bool was_stopped =
      outcome.ending != support::Ending::exited && outcome.ending != support::Ending::signalled;
  return {.stage = Stage::unfinished,
          .output = fmt::format("{}\n{}{}",
                                was_stopped ? "the tests took too much time, memory or output"
                                            : "the tests crashed, or failed outside any test",
                                outcome.errors, without_greeting(outcome.output))};
}

Replay run_tests_in(const fs::path& folder) {
  const auto outcome =
      support::run({.words = {folder / "tests", "--gtest_output=json:report.json",
                              "--gtest_brief=1", "--gtest_print_time=0", "--gtest_color=no",
                              "--gtest_filter=*", "--gtest_shuffle=0", "--gtest_repeat=1",
                              "--gtest_fail_fast=0", "--gtest_also_run_disabled_tests=0"},
                    .folder = folder,
                    .environment = {{"GTEST_TOTAL_SHARDS", ""}, {"GTEST_SHARD_INDEX", ""}},
                    .limits = limits});
  const auto report = folder / "report.json";
  const auto tests = read_test_report(fs::exists(report) ? support::read_file(report) : "");
  if (!tests || outcome.ending != support::Ending::exited) {
    return unfinished(outcome);
  }
  const Replay replay{.tests = *tests, .output = without_greeting(outcome.output)};
  return outcome.succeeded() == (replay.failures() == 0) ? replay : unfinished(outcome);
}

}  // namespace

std::size_t Replay::failures() const {
  return static_cast<std::size_t>(std::ranges::count(tests, false, &Tests::value_type::second));
}

Replay replay(const Code& code, const Compiler& compiler) {
  const auto record = compiler.cache() / (fingerprint_of(code) + ".replay");
  if (fs::exists(record)) {
    return from_record(support::read_file(record));
  }
  const support::TemporaryFolder folder;
  if (const auto errors = compiler.build(code, folder.path()); !errors.empty()) {
    return {.stage = Stage::unbuilt, .output = errors};
  }
  auto result = run_tests_in(folder.path());
  if (result.stage == Stage::finished) {
    support::write_file(record, to_record(result));
  }
  return result;
}

}  // namespace dojo::history
