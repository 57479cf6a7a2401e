#include "dojo/bench/stages.hpp"

#include <algorithm>
#include <atomic>
#include <future>

#include "dojo/bench/compiler_errors.hpp"
#include "dojo/bench/project.hpp"
#include "support/files.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace dojo {

namespace {

// Two stages may each have a test of one name.
void add_tests(const Tests& more, const std::string& stage, Tests& all) {
  for (const auto& [name, passed] : more) {
    all[all.contains(name) ? fmt::format("{} in {}", name, stage) : name] = passed;
  }
}

}  // namespace

bool is_in_kit(const std::string& file) {
  return file.starts_with("kit/");
}

bool is_stage(const std::string& file) {
  return file.starts_with("tests/") && is_source(file);
}

bool is_adapter(const std::string& file) {
  return file.starts_with("adapter.") && is_source(file);
}

bool is_design(const std::string& file) {
  return (is_source(file) || is_header(file)) && is_inside(file) && !is_in_kit(file) &&
         !file.starts_with("tests/") && !is_adapter(file);
}

Code learners_kit() {
  Code files;
  for (const std::string file :
       {"adapter.hpp", "picture.hpp", "picture.cpp", "exercise.cmake", "googletest.cmake"}) {
    files["kit/" + file] = support::read_file(katas_folder() / "kit" / file);
  }
  return files;
}

Code with_kit(const Code& code) {
  return overlaid(code, only(learners_kit(),
                             [](const std::string& file) { return !file.ends_with(".cmake"); }));
}

Units shared_units(const Code& code, const Recipe& recipe) {
  const auto sources = only(code, [](const std::string& file) {
    return is_source(file) && !is_stage(file) && (!is_in_kit(file) || file == "kit/picture.cpp");
  });
  return units_of(names_in(sources), code, recipe);
}

Report run_stages(const Bench& bench, const Units& stages, const Units& shared) {
  std::vector<Report> reports(stages.size());
  std::vector<Words> warnings(stages.size());
  std::atomic<std::size_t> first_failure = stages.size();
  support::in_parallel(stages.size(), [&](std::size_t at) {
    if (at > first_failure) {
      return;
    }
    const Executable executable{bench, {shared + Units{stages[at]}}};
    warnings[at] = executable.warnings();
    reports[at] = try_out(executable);
    if (!reports[at].verdict.is_done()) {
      first_failure = std::min(first_failure.load(), at);
    }
  });
  Report all;
  Words said;
  for (std::size_t at = 0; at < stages.size() && all.verdict.is_done(); ++at) {
    add_tests(reports[at].tests, stages[at].file, all.tests);
    all.verdict = reports[at].verdict;
    if (!all.verdict.is_done() && stages.size() > 1) {
      all.verdict.summary += fmt::format(", in stage {} of {}", at + 1, stages.size());
    }
    said = said + warnings[at];
  }
  if (all.verdict.is_done() && all.tests.empty()) {
    all.verdict = {Result::no_tests_ran, "there is no test in tests/"};
  }
  all.verdict.warnings = first_few_of(said);
  return all;
}

Judgement judge(const Bench& bench, const Code& code, const Standard& standard) {
  const auto whole = with_kit(code);
  auto inspecting = std::async(std::launch::async, [&] {
    return standard.rules.empty()
               ? Inspection{}
               : inspect(
                     bench,
                     {.judged = only(code, is_design), .around = whole, .rules = standard.rules});
  });
  const auto report =
      run_stages(bench, units_of(names_in(only(code, is_stage)), whole, standard.recipe),
                 shared_units(whole, standard.recipe));
  const auto inspection = inspecting.get();
  auto verdict = report.verdict;
  if (verdict.is_done() && standard.further) {
    verdict = standard.further(report.tests);
  }
  if (verdict.is_done()) {
    const auto more = verdict.summary;
    verdict = verdict_on(inspection, standard.waivers, standard.refuses_tricks);
    if (verdict.is_done()) {
      verdict.summary = fmt::format("{} passed{}{}", support::counted(report.passed(), "test"),
                                    more, standard.rules.empty() ? "" : ", and the rules hold");
    }
  }
  verdict.warnings = report.verdict.warnings;
  const bool was_inspected = !standard.rules.empty() && !inspection.failure;
  return {verdict, report.tests, was_inspected ? std::optional{inspection.findings} : std::nullopt};
}

}  // namespace dojo
