#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "checker/parsing/flags.hpp"

namespace calisthenics {

struct StandardIncludes {
  // Those that a file is sure to include, in order, before any macro could alter their meaning.
  std::vector<std::string> headers;
  // For each of the project's files on the way, how many of them precede its first line of code.
  std::map<std::string, std::size_t> available;
};

// Reads the file and the project's headers as plain text, and stops wherever it is unsure.
StandardIncludes standard_includes_of(const std::string& file, const Flags& flags);

}  // namespace calisthenics
