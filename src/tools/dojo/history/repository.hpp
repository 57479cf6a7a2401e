#pragma once

#include "dojo/bench/basics.hpp"

namespace dojo {

// What git prints, whatever the user's settings. Throws if it fails.
std::string git(const fs::path& repository, const Words& words,
                const fs::path& input = "/dev/null");

// The top of the work tree that holds the folder, if there is one and it has a commit.
std::optional<fs::path> repository_around(const fs::path& folder);

// Throws git's own reason and advice if it refuses the repository, such as for its ownership.
void require_trust_in(const fs::path& folder);

bool is_shallow(const fs::path& repository);

Words read_blobs(const fs::path& repository, const Words& ids);

// The parts of a text in which each ends with a NUL, as under git's -z.
Words records_in(const std::string& text);

}  // namespace dojo
