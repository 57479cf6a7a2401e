#pragma once

#include "dojo/bench/stages.hpp"
#include "dojo/coach/mutation/mutants.hpp"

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

// In what two designs do to many seeds, seen through their adapters.
struct Difference {
  std::string seed{};   // The smallest that shows it, in '.' and 'O', a line to a row.
  std::string topic{};  // Such as "over-population", if one rule of the game differs throughout.
};

// The design and its adapter, with no test. Its trials hold seeds and their fates.
Program seeds_program(const Layout& layout);

// False if the adapter is yet to be filled in, or if it crashes.
bool shows_a_game(const Trial& trial);

std::optional<Difference> difference_between(const Trial& one, const Trial& other);

// Only the cell in the middle of each small seed counts, so any kind of board may be Life.
std::optional<Difference> difference_from_life(const Trial& trial);

// The sources in planted/, which the coach builds into a learner's programs.
support::EmbeddedFiles planted_files();

}  // namespace dojo
