#pragma once

#include "dojo/bench/stages.hpp"
#include "dojo/workshop/exercise.hpp"

namespace dojo {

// The bench's judgement, with what an exercise asks besides: its given files, its graded tests and
// an adapter that only adapts.
Judgement judge(const Exercise& exercise, const Code& code);

}  // namespace dojo
