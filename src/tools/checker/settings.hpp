#pragma once

#include <string>

#include "checker/rule.hpp"

namespace calisthenics {

struct Settings {
  Rules rules = nine_rules();
  Thresholds thresholds{};
  bool wants_outline = false;
  bool wants_sites = false;
  bool wants_notes = false;
};

// The nearest .calisthenics.toml in or above this path. Empty if there is none.
std::string find_settings(const std::string& path);

Settings read_settings(const std::string& file);

}  // namespace calisthenics
