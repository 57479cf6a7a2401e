#pragma once

#include "dojo/series/journal.hpp"

namespace dojo {

// The step is 0 if there is none.
struct LongestRed {
  std::size_t step = 0;
  Seconds length{};
};

struct LargestStep {
  std::size_t step = 0;
  std::size_t lines = 0;
};

LongestRed longest_red_in(const Journal& journal);
LargestStep largest_step_in(const Journal& journal);

// Of those that ran last.
Words tests_that_never_failed(const Journal& journal);

// How many steps of each phase there are, as in "2 red, 1 green".
std::string tally_of(const Lights& lights);

// What stands out, each with a question for the pair.
Words questions_about(const Journal& journal);

// For a session's retrospective: every step, a strip of the whole time, and the longest red.
std::string summary_of(const Journal& journal);

}  // namespace dojo
