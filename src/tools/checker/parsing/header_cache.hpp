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

// One run's use of the precompiled headers in the user's cache.
class HeaderCache {
 public:
  // Gives nothing if there is an error, or any doubt that a plain parse would come out the same.
  std::optional<ParsedFile> parse(const std::string& file, Flags flags,
                                  const std::set<std::string>& checked);

 private:
  bool admits(const std::string& entry);

  std::mutex mutex_;
  std::set<std::string>
      entries_;  // Were they more than the cache holds, each would push out another.
};

}  // namespace calisthenics
