#pragma once

#include "dojo/bench/checker.hpp"

// Small slips in a design, all compiled at once, each behind a switch with a number.
namespace dojo {

struct Mutant {
  std::string file{};
  MutationSite site{};
  std::optional<std::string> slip{};  // With none, its switch only tells that the code is reached.
};

using Numbers = std::set<int>;
using Mutants = std::map<int, Mutant>;  // From 1.

Mutants mutants_in(const std::vector<Outline>& outlines);

// Every switch is off while the compiler works out a constant.
Code with_switches(Code code, const Mutants& mutants);

// As if the learner had made the slip.
Code with_slip(Code code, const Mutant& mutant);

// The switches in that code at which the compiler found errors.
Numbers blamed_in(const std::string& diagnostics, const Code& switched);

// As in "`n == 3` becomes `n >= 3`".
std::string change_of(const Mutant& mutant);

}  // namespace dojo
