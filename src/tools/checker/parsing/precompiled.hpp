// Nearly all of a small file's parse goes on the standard library, which need be read only once.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "checker/parsing/header_cache.hpp"
#include "checker/parsing/unit.hpp"

namespace calisthenics {

// Parses the file with its standard headers precompiled in the user's cache. Gives nothing if there
// is an error, or any doubt that a plain parse would come out the same.
std::optional<ParsedFile> parse_with_cache(const std::string& file, const Flags& flags,
                                           const std::set<std::string>& checked, CacheShare& share);

}  // namespace calisthenics
