#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace support {

// Changes when the file does.
std::string stamp_of(const std::filesystem::path& file);

// Texts by their keys, in a folder of the user's cache. An entry that is damaged, or rests on a
// file that has changed, is simply not there. Each appears whole or not at all, so runs need no
// lock. Past a gigabyte or `most_entries`, those unused for longest are deleted.
struct Cache {
  const char* name;
  std::size_t most_entries = SIZE_MAX;
  std::chrono::hours between_prunings{1};

  std::optional<std::string> recall(const std::string& key) const;
  void remember(const std::string& key, const std::string& text,
                const std::vector<std::filesystem::path>& rests_on = {}) const;

  // With an extension, a place for a file that is deleted with the entry.
  std::filesystem::path file_for(const std::string& key, const char* extension = "") const;
};

}  // namespace support
