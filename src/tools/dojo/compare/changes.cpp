#include "dojo/compare/changes.hpp"

#include "dojo/bench/layout.hpp"
#include "dojo/bench/test_run.hpp"
#include "support/progress_line.hpp"

namespace dojo {
namespace {

struct Attempt {
  const Design* design;
  std::string change;
  Way way;
  std::optional<fs::path> patch;
  Report report{};
};

// What a patch does to tests is left out.
Report report_on(const Attempt& attempt, const fs::path& patch) {
  auto changed = *attempt.design;
  try {
    const Code adapter{{changed.adapter, changed.whole.at(changed.adapter)}};
    const auto after = patched(overlaid(changed.code, adapter), patch, {"*/test/*", "test/*"});
    changed.whole = overlaid(changed.whole, after);
    changed.code = only(after, is_measured);
  } catch (const support::Error& error) {
    return {{Result::compile_error, "the patch does not apply", excerpt(error.what(), 10)}};
  }
  if (attempt.way == Way::outside && !std::ranges::includes(changed.code, attempt.design->code)) {
    return {{Result::given_files_changed, "a change from outside may only add files"}};
  }
  const Words suites{"contract_test.cpp", "changes/" + attempt.change + ".cpp"};
  return run_tests(
      Executable{changed.bench, program_of(changed, Flavour::quick, suites, attempt.change)},
      {.seconds = 60});
}

std::string line_for(const Attempt& attempt) {
  const auto heading = fmt::format("{} with {}{}: ", attempt.design->name, attempt.change,
                                   attempt.way == Way::outside ? ", from outside" : "");
  if (!attempt.patch) {
    return heading + "not implemented\n";
  }
  return attempt.report.verdict.is_done()
             ? fmt::format("{}{} pass\n", heading,
                           support::counted(attempt.report.passed(), "test"))
             : fmt::format("{}FAILS\n{}", heading, describe(attempt.report.verdict));
}

}  // namespace

const Change& change_named(const std::string& name) {
  for (const auto& change : changes) {
    if (name == change.name) {
      return change;
    }
  }
  throw support::Error{"there is no change called '{}'; there are highlife, torus and brians-brain",
                       name};
}

std::optional<fs::path> patch_for(const std::string& change, Way way, const Design& design) {
  const auto file = design.root / design.folder / "changes" /
                    (change + (way == Way::inside ? ".patch" : ".outside.patch"));
  return fs::exists(file) ? std::optional{file} : std::nullopt;
}

Cost cost_of(const std::vector<FileDiff>& diffs) {
  Cost cost;
  for (const auto& diff : diffs) {
    if (is_measured(diff.file)) {
      cost = {cost.files + 1, cost.added + diff.count(Mark::added),
              cost.removed + diff.count(Mark::removed)};
    }
  }
  return cost;
}

std::string text_of(const Cost& cost) {
  return cost.files == 0 ? "already supported"
                         : fmt::format("{}, +{} -{}", support::counted(cost.files, "file"),
                                       cost.added, cost.removed);
}

Costs costs_of(const std::string& change, const Design& design) {
  const auto priced = [&](Way way) {
    const auto patch = patch_for(change, way, design);
    return patch ? std::optional{cost_of(read_patch(support::read_file(*patch)))} : std::nullopt;
  };
  return {priced(Way::inside), priced(Way::outside)};
}

bool verify_changes(const std::vector<Design>& designs, std::ostream& out) {
  std::vector<Attempt> attempts;
  for (const auto& design : designs) {
    for (const auto& change : changes) {
      const auto inside = patch_for(change.name, Way::inside, design);
      const auto outside = patch_for(change.name, Way::outside, design);
      if (inside || !outside) {
        attempts.push_back({&design, change.name, Way::inside, inside});
      }
      if (outside) {
        attempts.push_back({&design, change.name, Way::outside, outside});
      }
    }
  }
  {
    support::ProgressLine progress{"Testing", attempts.size()};
    support::in_parallel(attempts.size(), [&](std::size_t at) {
      auto& attempt = attempts[at];
      progress.begin(attempt.design->name);
      attempt.report = attempt.patch ? report_on(attempt, *attempt.patch) : Report{};
    });
  }
  for (const auto& attempt : attempts) {
    out << line_for(attempt);
  }
  return std::ranges::all_of(
      attempts, [](const Attempt& each) { return each.patch && each.report.verdict.is_done(); });
}

}  // namespace dojo
