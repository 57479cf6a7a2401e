#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "checker/rule.hpp"

namespace calisthenics {

// While checking, the file is a real path and the column counts bytes. In a Report the file is as
// the user wrote it and the column counts characters.
struct Place {
  std::string file{};
  unsigned line = 1;
  unsigned column = 1;
};

struct Finding {
  Place place{};
  const Rule* rule = nullptr;
  std::string message{};
  std::string source{};
};

struct Waiver {
  Place place{};
  std::string rule{};
  std::string reason{};
  bool is_used = false;
};

struct Report {
  Rules rules{};
  std::size_t files = 0;
  std::vector<Finding> findings{};
  std::vector<Waiver> waivers{};
  std::vector<std::string> notes{};  // About waivers that waive nothing.
};

}  // namespace calisthenics
