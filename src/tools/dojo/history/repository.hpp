#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace dojo {

// What git prints, whatever the user's settings. Throws if it fails.
std::string git(const std::filesystem::path& repository, const std::vector<std::string>& words,
                const std::filesystem::path& input = "/dev/null");

// The top of the work tree that holds the folder, if there is one and it has a commit.
std::optional<std::filesystem::path> repository_around(const std::filesystem::path& folder);

// Throws git's own reason and advice if it refuses the repository, such as for its ownership.
void require_trust_in(const std::filesystem::path& folder);

bool is_shallow(const std::filesystem::path& repository);

std::vector<std::string> read_blobs(const std::filesystem::path& repository,
                                    const std::vector<std::string>& ids);

// The parts of a text in which each ends with a NUL, as under git's -z.
std::vector<std::string> records_in(const std::string& text);

}  // namespace dojo
