#pragma once

#include <cstddef>

#include "dojo/review/review.hpp"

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

LongestRed longest_red_in(const Review& review);
LargestStep largest_step_in(const Review& review);

// Of those that ran last.
Words tests_that_never_failed(const Review& review);

// What stands out, each with a question for the pair.
Words questions_about(const Review& review);

}  // namespace dojo
