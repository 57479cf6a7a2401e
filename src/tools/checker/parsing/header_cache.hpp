#pragma once

#include <cstddef>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "checker/parsing/flags.hpp"

namespace calisthenics {

struct PrecompiledHeader {
  std::string file;
  // For each file in it, which of the headers brought it in, counting from 1.
  std::map<std::string, std::size_t> ranks;
};

// The key to `ranks`. Clang tidies a name such as a//b when it precompiles, but not before.
std::string one_spelling_of(const std::string& file);

// The entries that one run uses. Were they more than the cache holds, each would push out another.
class CacheShare {
 public:
  bool admits(const std::string& entry);

 private:
  std::mutex mutex_;
  std::set<std::string> entries_;
};

// From the cache if none of its files has changed, and otherwise made now if there is room.
std::optional<PrecompiledHeader> precompiled(const std::vector<std::string>& headers,
                                             const Flags& flags, CacheShare& share);

void discard(const PrecompiledHeader& header);

}  // namespace calisthenics
