#include "dojo/bench/cache.hpp"
#include "dojo/history/commits.hpp"

namespace dojo {
namespace {

std::string replay_key(const Code& code) {
  return key_for({"replay", Toolchain::chosen().identity()}, code);
}

Program program_of(const Code& code) {
  const auto files = only(names_in(code), [](const std::string& file) {
    return is_source(file) || (file.ends_with(".hpp") && !is_for_tests(file));
  });
  const Words folders{"src", "test"};
  return {units_of(only(files, std::not_fn(is_for_tests)), code, {Flavour::bare, folders}) +
          units_of(only(files, is_for_tests), code, {Flavour::gmock_first, folders})};
}

}  // namespace

std::optional<Report> remembered_replay(const Code& code) {
  auto known = recall(replay_key(code));
  if (!known) {
    return std::nullopt;
  }
  const auto idle = support::lines_of(known->at("idle"));
  return Report{.tests = tests_in(known->at("tests")),
                .idle = {idle.begin(), idle.end()},
                .output = known->at("output"),
                .was_cached = true};
}

Report replay(const Code& code) {
  if (auto known = remembered_replay(code)) {
    return *std::move(known);
  }
  auto report = run_tests(Executable{Bench::trusting(), program_of(code)},
                          {.seconds = 120, .megabytes = 2048, .is_brief = true});
  if (report.reach == Reach::finished) {
    remember(replay_key(code), {{"tests", text_of(report.tests)},
                                {"idle", joined(report.idle, "\n")},
                                {"output", report.output}});
  } else if (report.reach == Reach::unfinished) {
    report.output = fmt::format("the tests crashed, or did not run to their end: {}\n{}",
                                report.verdict.summary, report.output);
  }
  return report;
}

}  // namespace dojo
