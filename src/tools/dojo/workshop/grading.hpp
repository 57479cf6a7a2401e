#pragma once

#include "dojo/workshop/builder.hpp"
#include "dojo/workshop/exercise.hpp"

namespace dojo {

// Links the learner's tests with the exercise's own implementation in place of theirs. The tests
// must pass on it and on each right variant of it, and must fail on each wrong one.
Verdict grade_tests(const Exercise& exercise, const Builder& builder, const Paths& tests);

}  // namespace dojo
