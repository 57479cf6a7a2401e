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

// Lets each mistake compile again, which the learner's own tests must notice.
Verdict try_loopholes(const Bench& bench, const Exercise& exercise, const Code& code,
                      const Recipe& recipe);

// A learner cannot open those files, so a verdict does not send them there.
std::string without_grading_paths(std::string text);

}  // namespace dojo
