#include "dojo/compare/measures.hpp"

#include <algorithm>
#include <iostream>
#include <sstream>

#include "dojo/compare/jobs.hpp"
#include "dojo/compare/outline.hpp"
#include "dojo/compare/workbench.hpp"
#include "dojo/workshop/rules.hpp"
#include "dojo/workshop/test_run.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace dojo::compare {
namespace {

constexpr support::Limits race_limits{.time = std::chrono::minutes{2},
                                      .memory_bytes = std::size_t{1} << 30U};

Shape shape_of(const Design& design) {
  Shape shape{.files = design.code.size()};
  for (const auto& [file, content] : design.code) {
    const auto outline = outline_of(content);
    shape.lines += outline.lines;
    shape.types += outline.types;
    for (const auto& function : outline.functions) {
      shape.longest_function = std::max(shape.longest_function, function.lines);
      shape.deepest_nesting = std::max(shape.deepest_nesting, function.nesting);
    }
  }
  return shape;
}

Measures read_off(const Design& design) {
  Measures measures{.name = design.name, .summary = design.summary, .shape = shape_of(design)};
  // A patch names its files from the project's root, so a learner's design cannot have one.
  if (design.root == project_folder()) {
    for (const auto* change : changes) {
      measures.costs[change] = cost_of(change, design);
    }
  }
  return measures;
}

// The checker is shown a copy, so that it judges the measured files and no others.
std::optional<history::Findings> findings_in(const Design& design, const std::string& checker) {
  const support::TemporaryFolder copy;
  history::write_code(design.code, copy.path());
  const Words words{checker, ".", "--no-config", "--format", "json", "--", "-std=c++20"};
  auto findings = history::read_checker_report(
      support::run({.words = words + include_flags(design), .folder = copy.path()}).output);
  for (const auto* rule : nine_rules) {
    if (findings) {
      findings->try_emplace(rule, 0);
    }
  }
  return findings;
}

// The design comes first, so that the linker keeps its optimised copy of any shared template.
Units program_of(const Design& design, const Units& main, const Workbench& bench) {
  return bench.sources_of(design) + bench.adapter_of(design) + bench.needs_of(design) + main;
}

void hold_to_contract(const Design& design, const Workbench& bench, Measures& measures) {
  const support::TemporaryFolder scratch;
  const auto units = program_of(design, bench.suite("contract_test.cpp"), bench);
  measures.contract = bench.link(units, design, scratch / "tests");
  if (measures.contract.is_done()) {
    measures.compile_seconds =
        bench.processor_seconds(bench.sources_of(design) + bench.adapter_of(design));
    measures.contract = run_tests(scratch / "tests").verdict;
  }
}

std::optional<Pace> pace_in(const support::Outcome& race) {
  if (!race.succeeded() || race.output.empty()) {
    return std::nullopt;
  }
  std::istringstream figures{std::string{support::lines_of(race.output).back()}};
  Pace pace;
  figures >> pace.is_bounded >> pace.memory_kilobytes >> pace.soup_seconds >> pace.glider_seconds;
  return figures ? std::optional{pace} : std::nullopt;
}

Verdict explain_lost_race(const support::Outcome& race) {
  const std::map<support::Ending, Result> limits{
      {support::Ending::timed_out, Result::time_out},
      {support::Ending::too_much_memory, Result::runaway_memory},
      {support::Ending::too_much_output, Result::endless_output}};
  return {limits.contains(race.ending) ? limits.at(race.ending) : Result::crash,
          "it passes the tests, but did not finish the timed runs on a board of 200 by 200",
          excerpt(race.errors, 10)};
}

void race(const Design& design, const Workbench& bench, Measures& measures) {
  const support::TemporaryFolder scratch;
  measures.contract = bench.link(program_of(design, bench.race(), bench), design, scratch / "race");
  if (measures.contract.is_done()) {
    const auto outcome = support::run(
        {.words = {scratch / "race"}, .folder = scratch.path(), .limits = race_limits});
    measures.pace = pace_in(outcome);
    measures.contract = measures.pace ? Verdict{} : explain_lost_race(outcome);
  }
}

void judge(const std::vector<Design>& designs, const Workbench& bench, std::vector<Measures>& all) {
  const auto checker = find_checker();
  if (!checker) {
    std::cerr << "The calisthenics program is not built, so findings will not be counted.\n";
  }
  Jobs jobs;
  for (std::size_t index = 0; index < designs.size(); ++index) {
    jobs.push_back({designs[index].name, [&, index] {
                      hold_to_contract(designs[index], bench, all[index]);
                      all[index].findings =
                          checker ? findings_in(designs[index], *checker) : std::nullopt;
                    }});
  }
  run_jobs("Checking", jobs);
}

// One at a time, so that they do not compete.
void race_all(const std::vector<Design>& designs, const Workbench& bench,
              std::vector<Measures>& all) {
  history::Progress progress{"Timing", designs.size()};
  for (std::size_t index = 0; index < designs.size(); ++index) {
    progress.begin(designs[index].name);
    if (all[index].contract.is_done()) {
      race(designs[index], bench, all[index]);
    }
  }
}

}  // namespace

std::vector<Measures> measure(const std::vector<Design>& designs) {
  Workbench bench{Workbench::Aim::quick_to_run};
  auto units = bench.suite("contract_test.cpp") + bench.race();
  std::vector<Measures> all;
  for (const auto& design : designs) {
    units = units + program_of(design, {}, bench);
    all.push_back(read_off(design));
  }
  bench.compile(units);
  judge(designs, bench, all);
  race_all(designs, bench, all);
  return all;
}

}  // namespace dojo::compare
