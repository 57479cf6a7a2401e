#pragma once

#include <string>
#include <vector>

#include "dojo/work/exercise/exercise.hpp"

namespace dojo {

// Proves that the start fails as promised, that the solution passes, and that each known cheat
// fails. Answers with what is wrong, and so with nothing if all is well.
std::vector<std::string> faults_in(const Exercise& exercise);

}  // namespace dojo
