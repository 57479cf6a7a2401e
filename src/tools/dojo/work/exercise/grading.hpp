#pragma once

#include "dojo/bench/stages.hpp"
#include "dojo/work/exercise/exercise.hpp"

// What an exercise keeps in grading/, because it would give the answer away.
namespace dojo {

// Links the learner's tests with the exercise's own implementation in place of theirs. The tests
// must pass on it and on each right variant of it, and must fail on each wrong one.
Verdict grade_tests(const Bench& bench, const Exercise& exercise, const Code& code,
                    const Recipe& recipe);

Verdict run_our_tests(const Bench& bench, const Exercise& exercise, const Code& code,
                      const Recipe& recipe);

}  // namespace dojo
