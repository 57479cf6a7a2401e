#pragma once

#include "dojo/bench/code.hpp"
#include "support/process.hpp"

namespace dojo {

// In a scratch folder, with none of the user's settings and no repository around it.
support::Outcome try_git_alone(const fs::path& folder, const Words& words,
                               const fs::path& input = "/dev/null");

// What git prints in a repository of the user's, whatever their settings. Throws if it fails.
std::string git(const fs::path& repository, const Words& words,
                const fs::path& input = "/dev/null");

// The top of the work tree that holds the folder, if there is one and it has a commit.
std::optional<fs::path> repository_around(const fs::path& folder);

// Throws git's own reason and advice if it refuses the repository, such as for its ownership.
void require_trust_in(const fs::path& folder);

bool is_shallow(const fs::path& repository);

// The files, each with its content in place of its id.
Code read_blobs(const fs::path& repository, Code files);

// The parts of a text in which each ends with a NUL, as under git's -z.
Words records_in(const std::string& text);

}  // namespace dojo
