#pragma once

#include "dojo/bench/stages.hpp"
#include "dojo/work/exercise/exercise.hpp"

namespace dojo {

// The bench's judgement, with what an exercise asks besides: its given files, its graded tests and
// an adapter that only adapts.
Judgement judge(const Bench& bench, const Exercise& exercise, const Code& code);

// By what the exercise keeps in grading/, because it would give the answer away.
Verdict grade(const Bench& bench, const Exercise& exercise, const Code& code, const Recipe& recipe);

// The slow part, for code that is otherwise done: its includes, and the exercise's loopholes.
Verdict confirm(const Bench& bench, const Exercise& exercise, const Code& code);

// Proves that the start fails as promised, that the solution passes, and that each known cheat
// fails. Answers with what is wrong, and so with nothing if all is well.
Words faults_in(const Exercise& exercise);

}  // namespace dojo
