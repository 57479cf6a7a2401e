#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace support {

// A system's clang takes the standard library from the newest folder of GCC, even if that came with
// a C compiler and has no C++ headers. These flags, if any, send it to the newest that has them.
std::vector<std::string> gcc_library_flags(const std::filesystem::path& clang);

// The same, for folders named by version in these two places.
std::vector<std::string> gcc_library_flags(const std::filesystem::path& libraries,
                                           const std::filesystem::path& headers);

}  // namespace support
