#pragma once

#include "dojo/bench/checker.hpp"
#include "dojo/bench/layout.hpp"
#include "dojo/bench/test_run.hpp"

namespace dojo {

// By its name; a Layout also reads what is in it.
bool is_stage(const std::string& file);

// The kit without its suites and its contract.
Code learners_kit();

// With our kit in place of the learner's copy, which may be from an earlier release.
Code with_kit(const Code& code);

inline Layout buildable_with_kit(const Bench& bench, const Code& code) {
  return buildable(bench, layout_of(with_kit(code)));
}

// In order, as far as the first that fails: later ones may use types that are yet to be written.
Report run_stages(const Bench& bench, const std::vector<Program>& stages,
                  const Conditions& conditions = {});

// What the bench knows of a learner's save.
struct Judgement {
  Verdict verdict{};
  Tests tests{};
  std::optional<Findings> findings{};
};

struct Standard {
  Words rules{};
  int waivers = 0;
  bool is_an_exercise = false;  // No trick evades its rules, and no file is left out.
  Recipe recipe{};
  std::function<Verdict(const Tests&)> further{};  // Asked once the stages pass.
};

// Builds, tests and checks, and stops at the first thing amiss.
Judgement judge(const Bench& bench, const Code& code, const Standard& standard);

// To be quick, `judge` compiles with headers that the code may not include. This does without.
Verdict confirm(const Bench& bench, const Code& code);

}  // namespace dojo
