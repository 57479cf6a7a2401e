#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace sandbox {

// Why a sandbox failed with these errors on the system under this root, and what to do about it.
std::string remedy_for(const std::string& errors,
                       const std::optional<std::filesystem::path>& bubblewrap,
                       const std::filesystem::path& root = "/");

}  // namespace sandbox
