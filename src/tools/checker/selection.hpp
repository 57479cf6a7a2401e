#pragma once

#include <map>
#include <string>
#include <vector>

namespace calisthenics {

// The files to check, known by their real paths so that each is one file however it is reached.
struct Selection {
  std::map<std::string, std::string> names;                 // As the user would write them.
  std::map<std::string, std::vector<std::string>> folders;  // What each one directly holds.

  std::string name_of(const std::string& file) const {
    return names.contains(file) ? names.at(file) : file;
  }
};

Selection select(const std::vector<std::string>& paths);

bool is_implementation(const std::string& file);

}  // namespace calisthenics
