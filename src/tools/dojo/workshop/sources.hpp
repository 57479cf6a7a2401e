#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace dojo {

using Paths = std::vector<std::filesystem::path>;

// The C++ files in a learner's folder, relative to it. The kit is not among them.
struct Sources {
  Paths tests{};   // Each .cpp under tests/ is a program of its own, run in this order.
  Paths code{};    // Every other .cpp, linked into each of them.
  Paths design{};  // What the rules judge: all but tests/ and the adapter, headers included.
};

Sources sources_in(const std::filesystem::path& folder);

// The content of every C++ file. Comparing content needs no help from the file system's events or
// clock.
using Snapshot = std::map<std::filesystem::path, std::string>;

Snapshot snapshot_of(const std::filesystem::path& folder);

}  // namespace dojo
