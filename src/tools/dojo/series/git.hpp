#pragma once

#include "dojo/bench/code.hpp"
#include "support/process.hpp"

namespace dojo {

// In a repository of the user's. Their settings do not change what it prints.
support::Outcome try_git(const fs::path& folder, const Words& words,
                         const fs::path& input = "/dev/null");

// In a scratch folder, with none of the user's settings and no repository around it.
support::Outcome try_git_alone(const fs::path& folder, const Words& words,
                               const fs::path& input = "/dev/null");

}  // namespace dojo
