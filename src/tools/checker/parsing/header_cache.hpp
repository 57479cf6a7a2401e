#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "checker/parsing/flags.hpp"

namespace calisthenics {

struct PrecompiledHeader {
  std::string file;
  // For each file in it, which of the headers brought it in, counting from 1.
  std::map<std::string, std::size_t> ranks;
};

// From the cache if none of its files has changed, and otherwise made now.
std::optional<PrecompiledHeader> precompiled(const std::vector<std::string>& headers,
                                             const Flags& flags);

void discard(const PrecompiledHeader& header);

}  // namespace calisthenics
