#pragma once

#include <map>
#include <string_view>

namespace support {

// Texts that `life_embed` built into the program, by their files' names.
using EmbeddedFiles = std::map<std::string_view, std::string_view>;

}  // namespace support
