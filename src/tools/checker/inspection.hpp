#pragma once

#include <string>
#include <vector>

#include "checker/report.hpp"
#include "checker/rule.hpp"
#include "checker/syntax/node.hpp"

namespace calisthenics {

// A class's body, or that of a member function defined outside it.
struct ClassPart {
  std::string class_name;
  Place class_place;
  Place place;
  unsigned lines;
};

inline Place place_of(Spot spot) {
  return {real_path_of(spot.file), spot.line, spot.column};
}

// For messages.
inline std::string quoted_name(CXCursor declaration) {
  const auto name = name_of(declaration);
  const bool is_unnamed = name.empty() || clang_Cursor_isAnonymous(declaration) != 0;
  return is_unnamed ? "(unnamed)" : "'" + name + "'";
}

// A macro such as MOCK_METHOD reaches a plain type through templates, which mean nothing to its
// user.
inline std::string quoted_type(CXType type) {
  const auto written = take(clang_getTypeSpelling(type));
  const auto plain = take(clang_getTypeSpelling(clang_getCanonicalType(type)));
  const bool is_roundabout = written.find("typename ") != std::string::npos &&
                             plain.find("type-parameter-") == std::string::npos;
  return "'" + (is_roundabout ? plain : written) + "'";
}

inline std::string over_limit(std::size_t count, const std::string& things, unsigned limit) {
  return " has " + std::to_string(count) + " " + things + "; the limit is " + std::to_string(limit);
}

// One rule's pass over one translation unit.
struct Inspection {
  const Rule* rule;
  Thresholds thresholds;
  std::vector<Finding>* findings;
  std::vector<ClassPart>* class_parts;  // A class can be judged only once every file has been seen.

  void report(const Place& place, const std::string& message) const {
    findings->push_back({place, rule, message});
  }
  void report(Spot spot, const std::string& message) const { report(place_of(spot), message); }
  // The message follows the declaration's name.
  void report_on(const Node& node, const std::string& message) const {
    report(node.spot(), quoted_name(node.cursor) + message);
  }
};

}  // namespace calisthenics
