#pragma once

#include <filesystem>

#include "dojo/workshop/exercise.hpp"
#include "dojo/workshop/verdict.hpp"

namespace dojo {

// Builds, tests and checks a learner's copy of an exercise, and stops at the first thing amiss.
// It writes only to `output`, where it keeps what it built for next time.
Verdict judge(const Exercise& exercise, const std::filesystem::path& folder,
              const std::filesystem::path& output);

}  // namespace dojo
