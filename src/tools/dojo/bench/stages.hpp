#pragma once

#include "dojo/bench/checker.hpp"
#include "dojo/bench/test_run.hpp"

// A learner's folder: each source under tests/ is a program of its own and a stage, and every other
// source is linked into each of them.
namespace dojo {

bool is_in_kit(const std::string& file);
bool is_stage(const std::string& file);
bool is_adapter(const std::string& file);

// What the rules judge: all but the tests, the kit and the adapter.
bool is_design(const std::string& file);

// The kit without its suites and its contract.
Code learners_kit();

// With our kit in place of the learner's copy, which may be from an earlier release.
Code with_kit(const Code& code);

// All that a stage is linked with.
Units shared_units(const Code& code, const Recipe& recipe);

// In order, as far as the first that fails: later ones may use types that are yet to be written.
Report run_stages(const Bench& bench, const Units& stages, const Units& shared);

// What the bench knows of a learner's save.
struct Judgement {
  Verdict verdict{};
  Tests tests{};
  std::optional<Findings> findings{};
};

struct Standard {
  Words rules{};
  int waivers = 0;
  bool refuses_tricks = false;
  Recipe recipe{};
  std::function<Verdict(const Tests&)> further{};  // Asked once the stages pass.
};

// Builds, tests and checks, and stops at the first thing amiss.
Judgement judge(const Bench& bench, const Code& code, const Standard& standard);

}  // namespace dojo
