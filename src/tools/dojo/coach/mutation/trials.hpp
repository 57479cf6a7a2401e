#pragma once

#include "dojo/bench/builder.hpp"
#include "dojo/coach/mutation/mutants.hpp"
#include "support/embedded.hpp"

namespace dojo {

// One run of a program, with one switch on or with none.
struct Trial {
  bool passes = false;  // A crash or a loop that never ends does not.
  int milliseconds = 0;
  Numbers asked{};
  std::set<std::string> noticing{};     // The tests in which an assertion failed.
  std::set<std::string> overlooking{};  // Those that reached the mutant, and passed.
  Words seeds{};
  Words fates{};  // Of each seed, as far as it got.
};

using Trials = std::map<int, Trial>;

// With this file of planted/ built in too, which may include what is in the code.
Program with_planted(Program program, const std::string& file, const Code& code = {},
                     const Words& flags = {});

// The program must have "switches.cpp" planted. Trial 0, of the code as it is, is always made.
Trials run_trials(const Executable& executable, const Numbers& switches = {});

// The sources in planted/, which the coach builds into a learner's programs.
support::EmbeddedFiles planted_files();

}  // namespace dojo
