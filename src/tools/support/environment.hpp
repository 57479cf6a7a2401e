#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace support {

// The value of an environment variable; empty if it is unset.
std::string environment(const char* name);

std::optional<std::filesystem::path> find_program(const std::string& name);

// The folder that holds the running program.
std::filesystem::path program_folder();

// A command such as "dojo list" or "life list", as the reader must type it: through the launcher
// in a checkout, and as it is once the programs are installed.
std::string as_typed(const std::string& command);

// A folder of this name in the user's cache, made if need be. All of it can be deleted at any time.
std::filesystem::path cache_folder(const std::string& name);

}  // namespace support
