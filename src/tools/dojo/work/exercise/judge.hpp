#pragma once

#include "dojo/bench/stages.hpp"
#include "dojo/work/exercise/exercise.hpp"

namespace dojo {

// The bench's judgement, with what an exercise asks besides: its given files, its graded tests and
// an adapter that only adapts.
Judgement judge(const Bench& bench, const Exercise& exercise, const Code& code);

// What an exercise keeps in grading/, because it would give the answer away.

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

// Proves that the start fails as promised, that the solution passes, and that each known cheat
// fails. Answers with what is wrong, and so with nothing if all is well.
Words faults_in(const Exercise& exercise);

}  // namespace dojo
