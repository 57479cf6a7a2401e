#include "dojo/compare/changes.hpp"

#include <algorithm>

#include "dojo/compare/jobs.hpp"
#include "dojo/compare/workbench.hpp"
#include "dojo/history/git.hpp"
#include "dojo/workshop/test_run.hpp"
#include "support/text.hpp"

namespace dojo::compare {
namespace {

namespace fs = std::filesystem;

struct Attempt {
  const Design* design;
  std::string change;
  Units units{};
  TestRun run{};
};

std::optional<fs::path> patch_for(const std::string& change, const Design& design) {
  const auto file = design.root / design.folder / "changes" / (change + ".patch");
  return fs::exists(file) ? std::optional{file} : std::nullopt;
}

// Only the sources and the adapter are copied, so what a patch does to tests is left out.
Design patched(Design design, const fs::path& patch, const fs::path& copy) {
  history::write_code(design.code, copy);
  support::write_file(copy / design.adapter(), support::read_file(design.root / design.adapter()));
  history::git(copy, {"init", "--quiet"});
  history::git(copy, {"apply", "--exclude=*/test/*", "--exclude=test/*", patch});
  design.root = copy;
  design.code = code_at(copy, ".");
  return design;
}

// Where a patch only adds files, the old ones are shared with every other such patch.
Units sources_after(const Design& before, Design after, const Workbench& bench) {
  if (!std::ranges::includes(after.code, before.code)) {
    return bench.sources_of(after);
  }
  std::erase_if(after.code, [&](const auto& file) { return before.code.contains(file.first); });
  return bench.sources_of(before) + bench.sources_of(after);
}

void prepare(Attempt& attempt, const fs::path& patch, const fs::path& copy,
             const Workbench& bench) {
  const auto& before = *attempt.design;
  try {
    const auto after = patched(before, patch, copy);
    attempt.units =
        bench.suite("contract_test.cpp") + bench.suite("changes/" + attempt.change + ".cpp") +
        sources_after(before, after, bench) + bench.adapter_of(after) + bench.needs_of(before);
  } catch (const support::Error& error) {
    attempt.run.verdict = {Result::compile_error, "the patch does not apply",
                           excerpt(error.what(), 10)};
  }
}

void judge(Attempt& attempt, const Workbench& bench) {
  const support::TemporaryFolder scratch;
  if (attempt.run.verdict.is_done()) {
    attempt.run.verdict = bench.link(attempt.units, *attempt.design, scratch / "tests");
  }
  if (attempt.run.verdict.is_done()) {
    attempt.run = run_tests(scratch / "tests");
  }
}

std::string report_on(const Attempt& attempt) {
  const auto heading = fmt::format("{} with {}: ", attempt.design->name, attempt.change);
  const auto& [verdict, passed] = attempt.run;
  if (!patch_for(attempt.change, *attempt.design)) {
    return heading + "not implemented\n";
  }
  return verdict.is_done() ? fmt::format("{}{} pass\n", heading, support::counted(passed, "test"))
                           : fmt::format("{}FAILS\n{}", heading, describe(verdict));
}

}  // namespace

Cost cost_of_patch(std::string_view patch) {
  Cost cost;
  bool counts = false;
  bool in_heading = true;
  for (const auto line : support::lines_of(patch)) {
    if (line.starts_with("diff --git ")) {
      counts = is_measured(line.substr(line.rfind(" b/") + 1));
      cost.files += counts ? 1U : 0U;
      in_heading = true;
    }
    in_heading = in_heading && !line.starts_with("@@");
    if (!counts || in_heading) {
      continue;
    }
    cost.added += line.starts_with('+') ? 1U : 0U;
    cost.removed += line.starts_with('-') ? 1U : 0U;
  }
  return cost;
}

std::optional<Cost> cost_of(const std::string& change, const Design& design) {
  const auto patch = patch_for(change, design);
  return patch ? std::optional{cost_of_patch(support::read_file(*patch))} : std::nullopt;
}

bool verify_changes(const std::vector<Design>& designs, std::ostream& out) {
  std::vector<Attempt> attempts;
  for (const auto& design : designs) {
    for (const auto* change : changes) {
      attempts.push_back({&design, change});
    }
  }
  Workbench bench{Workbench::Aim::quick_to_build};
  const support::TemporaryFolder copies;
  Units units;
  Jobs jobs;
  for (auto& attempt : attempts) {
    if (const auto patch = patch_for(attempt.change, *attempt.design)) {
      prepare(attempt, *patch, copies / attempt.design->name / attempt.change, bench);
      units = units + attempt.units;
      jobs.push_back({attempt.design->name, [&] { judge(attempt, bench); }});
    }
  }
  bench.compile(units);
  run_jobs("Testing", jobs);
  for (const auto& attempt : attempts) {
    out << report_on(attempt);
  }
  return std::ranges::all_of(attempts, [](const auto& each) {
    return patch_for(each.change, *each.design) && each.run.verdict.is_done();
  });
}

}  // namespace dojo::compare
