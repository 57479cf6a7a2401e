#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace calisthenics {

// The files to check, known by their real paths so that each is one file however it is reached.
struct Selection {
  std::map<std::string, std::string> names;                 // As the user would write them.
  std::map<std::string, std::vector<std::string>> folders;  // What each one directly holds.
  std::set<std::filesystem::path> projects;  // The folders in which their headers may lie.
  std::set<std::string> left_out;            // Folders of other people's code.

  std::string name_of(const std::string& file) const {
    return names.contains(file) ? names.at(file) : file;
  }
};

// A file is left out if one of the globs matches it, or a folder on its path. So is other people's
// code below a folder that is named.
Selection select(const std::vector<std::string>& paths, const std::vector<std::string>& excluded);

// The nearest folder, from this real path upwards, that holds the name. Empty if none does.
std::filesystem::path folder_holding(const char* name, const std::filesystem::path& path);

bool is_implementation(const std::string& file);

}  // namespace calisthenics
