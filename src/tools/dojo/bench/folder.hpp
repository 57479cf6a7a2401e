#pragma once

#include "dojo/bench/code.hpp"

namespace dojo {

// All in a folder that a verdict depends on: its C++, its settings and its tests' data. Throws
// Error if the folder is too large to be a kata.
Code kata_in(const std::filesystem::path& folder, Includes followed = Includes::inside);

}  // namespace dojo
