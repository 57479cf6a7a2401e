#include "dojo/compare/measures.hpp"

#include <iostream>
#include <sstream>

#include "dojo/bench/test_run.hpp"
#include "support/progress_line.hpp"

namespace dojo {
namespace {

constexpr int seconds_to_race = 15;

Shape shape_of(const std::vector<Outline>& outlines) {
  Shape shape;
  for (const auto& outline : outlines) {
    shape.lines += outline.lines;
    shape.types += outline.types;
    for (const auto& function : outline.functions) {
      shape.longest_function = std::max(shape.longest_function, function.lines);
      shape.deepest_nesting = std::max(shape.deepest_nesting, function.nesting);
    }
  }
  return shape;
}

// A learner's design builds far sooner without optimisation, and is seldom too slow for that.
Verdict held_to_contract(const Design& design) {
  const auto verdict_if = [&](Flavour flavour) {
    return run_tests(Executable{design.bench, program_of(design, flavour, {"contract_test.cpp"})})
        .verdict;
  };
  auto verdict = verdict_if(design.is_ours ? Flavour::optimised : Flavour::quick);
  if (verdict.result == Result::time_out && !design.is_ours) {
    verdict = verdict_if(Flavour::optimised);
  }
  if (verdict.result == Result::failing_test && !design.is_ours) {
    verdict.detail +=
        "\nIf the board wraps, or has one fixed size, its adapter can say so: see "
        "docs/adding-an-approach.md.\n";
  }
  return verdict;
}

std::optional<Pace> pace_in(const std::string& output) {
  constexpr std::string_view marker = "\nrace: ";
  std::istringstream figures{output.substr(std::min(output.rfind(marker), output.size()))};
  Pace pace;
  figures.ignore(marker.size()) >> pace.extent >> pace.memory_kilobytes >> pace.soup_seconds >>
      pace.glider_seconds;
  return figures ? std::optional{pace} : std::nullopt;
}

// A slow design is not a wrong one.
void race(const Design& design, Measures& measures) {
  const Executable racer{design.bench, program_of(design, Flavour::optimised, {"race.cpp"})};
  measures.compile_seconds = 0;
  for (const auto& unit : units_of(design, Flavour::optimised)) {
    *measures.compile_seconds += compile(design.bench, unit).seconds;
  }
  if (design.adapter_names("fixed_board")) {
    measures.remarks.emplace_back("Its board has a fixed size, so it is not timed.");
    return;
  }
  const auto report = run_tests(racer, {.seconds = seconds_to_race, .megabytes = 1024});
  measures.pace = pace_in(report.output);
  if (report.verdict.result == Result::time_out) {
    measures.remarks.push_back(fmt::format(
        "The timed runs took more than {} seconds, and were stopped.", seconds_to_race));
  } else if (!measures.pace) {
    measures.contract = {
        report.verdict.is_done() ? Result::crash : report.verdict.result,
        "it passes the tests, but did not finish the timed runs on a board of 200 by 200",
        report.verdict.detail};
  } else if (design.tag.empty()) {
    measures.remarks.emplace_back(
        "Its times include making a picture for every tick, and compiling GoogleTest's headers.");
  }
}

}  // namespace

Measures read_off(const Design& design) {
  Measures measures{.name = design.name,
                    .summary = design.summary,
                    .remarks = design.remarks,
                    .files = design.code.size()};
  const auto inspection = design.inspected();
  if (!inspection.outlines.empty()) {
    measures.shape = shape_of(inspection.outlines);
  }
  if (!inspection.failure) {
    auto& counts = measures.findings.emplace();
    for (const auto* rule : nine_rules) {
      counts[rule] =
          static_cast<std::size_t>(std::ranges::count(inspection.findings, rule, &Finding::rule));
    }
  }
  // A patch names its files from the project's root, so a learner's design cannot have one.
  for (const auto& change : changes) {
    if (design.is_ours) {
      measures.costs[change.name] = costs_of(change.name, design);
    }
  }
  return measures;
}

std::vector<Measures> measure_untimed(const std::vector<Design>& designs) {
  if (!find_checker()) {
    std::cerr << "The calisthenics program is not built, so shape and findings are not measured.\n";
  }
  support::ProgressLine progress{"Measuring", designs.size()};
  return mapped_in_parallel(designs, [&](const Design& design) {
    progress.begin(design.name);
    auto measures = read_off(design);
    measures.contract = held_to_contract(design);
    return measures;
  });
}

// One at a time, so that they do not compete.
std::vector<Measures> timed(const std::vector<Design>& designs, std::vector<Measures> all) {
  support::ProgressLine progress{"Timing", designs.size()};
  for (std::size_t at = 0; at < designs.size(); ++at) {
    progress.begin(designs[at].name);
    if (all[at].contract.is_done()) {
      race(designs[at], all[at]);
    }
  }
  return all;
}

}  // namespace dojo
