// Nearly all of a small file's parse goes on the standard library, which need be read only once.
#pragma once

#include <cstddef>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "checker/parsing/unit.hpp"

namespace calisthenics {

struct StandardIncludes {
  // Those that a file is sure to include, in order, before any macro could alter their meaning.
  std::vector<std::string> headers;
  // For each of the project's files on the way, how many of them precede its first line of code.
  std::map<std::string, std::size_t> available;
};

// Reads the file and the project's headers as plain text, and stops wherever it is unsure.
StandardIncludes standard_includes_of(const std::string& file, const Flags& flags);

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

// Parses the file with its standard headers precompiled in the user's cache. Gives nothing if there
// is an error, or any doubt that a plain parse would come out the same.
std::optional<ParsedFile> parse_with_cache(const std::string& file, Flags flags,
                                           const std::set<std::string>& checked, CacheShare& share);

}  // namespace calisthenics
