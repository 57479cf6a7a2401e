#pragma once

#include <cstdlib>
#include <string_view>

inline bool is_variant(std::string_view name) {
  static const char* const chosen = std::getenv("DOJO_VARIANT");
  return chosen != nullptr && chosen == name;
}

// A fault shows only in a call that the show makes. So a test of Board or Timetable alone catches
// none, and nor does a test of a copy of the show.
inline bool is_wrong(std::string_view name, std::string_view caller) {
  const bool is_a_test = caller.find("tests/") != std::string_view::npos &&
                         caller.find("src/") == std::string_view::npos;
  return is_variant(name) && !is_a_test;
}
