#pragma once

#include "dojo/bench/stages.hpp"
#include "dojo/work/exercise/exercise.hpp"

namespace dojo {

// The bench's judgement, with what an exercise asks besides: its given files, its graded tests and
// an adapter that only adapts.
Judgement judge(const Bench& bench, const Exercise& exercise, const Code& code);

}  // namespace dojo
