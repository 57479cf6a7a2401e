#pragma once

#include <optional>
#include <string>

#include "dojo/bench/code.hpp"

// Tells a design's own files from the rest of somebody's project.
namespace dojo {

// By its name: C++ that is not an adapter, a main, a test or the kit.
bool is_measured(const std::string& file);

// The header of a test framework or a window library that the file needs, directly or not.
std::optional<std::string> foreign_header_of(const std::string& file, const Code& code,
                                             const Words& folders);

// Each folder that holds a header, and those around it; the usual ones first.
Words header_folders_of(const Code& code);

}  // namespace dojo
