#include "dojo/workshop/verify.hpp"

#include "dojo/workshop/judge.hpp"
#include "dojo/workshop/workspace.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace dojo {
namespace {

namespace fs = std::filesystem;
using Faults = std::vector<std::string>;

Faults faults_of_form(const Exercise& exercise) {
  Faults faults;
  const auto require = [&](bool holds, const std::string& fault) {
    if (!holds) {
      faults.push_back(fault);
    }
  };
  const auto text = support::read_file(exercise.folder / "README.md");
  for (const auto* heading : {"## Goal", "## Steps", "## Stuck?", "## Debrief"}) {
    require(support::contains(text, heading), fmt::format("README.md lacks '{}'", heading));
  }
  require(exercise.hints.size() == 3, "it needs three hints");
  require(!exercise.cheats.empty(),
          "it needs a [[cheat]] in exercise.toml, and its folder in cheats/");
  require(exercise.start.verdict != label_of(Result::done), "its start must not be done");
  require(fs::exists(exercise.folder / "solution/SOLUTION.md"), "solution/SOLUTION.md is missing");
  for (const auto& file : exercise.edit) {
    require(fs::exists(exercise.folder / "start" / file), fmt::format("start/{} is missing", file));
  }
  for (const auto& cheat : exercise.cheats) {
    require(fs::is_directory(exercise.folder / "cheats" / cheat.name),
            fmt::format("cheats/{} is missing", cheat.name));
    require(cheat.verdict != label_of(Result::done), cheat.name + " must not be done");
  }
  return faults;
}

}  // namespace

Faults faults_in(const Exercise& exercise) {
  auto faults = faults_of_form(exercise);
  const support::TemporaryFolder scratch;
  const Workspace workspace{scratch.path()};
  const auto copy = workspace.folder_of(exercise.name);
  const auto expect = [&](const Expectation& expected, const std::vector<fs::path>& layers) {
    fs::remove_all(copy);
    workspace.start(exercise);
    for (const auto& layer : layers) {
      overlay(exercise.folder / layer, copy);
    }
    const auto verdict = judge(exercise, copy, scratch / "build");
    if (label_of(verdict.result) != expected.verdict ||
        !support::contains(describe(verdict), expected.says)) {
      faults.push_back(fmt::format("{} should give '{}' and say '{}', but gives:\n{}",
                                   expected.name, expected.verdict, expected.says,
                                   describe(verdict)));
    }
  };
  expect(exercise.start, {});
  expect({"solution", "done", "passed"}, {"solution"});
  for (const auto& cheat : exercise.cheats) {
    expect(cheat, {"solution", fs::path{"cheats"} / cheat.name});
  }
  return faults;
}

}  // namespace dojo
