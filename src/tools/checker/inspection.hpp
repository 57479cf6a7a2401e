#pragma once

#include <string>
#include <vector>

#include "checker/report.hpp"
#include "checker/rule.hpp"
#include "checker/syntax/clang.hpp"

namespace calisthenics {

// A class's body, or that of a member function defined outside it.
struct ClassPart {
  std::string class_name;
  Place class_place;
  Place place;
  unsigned lines;
};

struct Evidence {
  std::vector<Finding> findings{};
  std::vector<ClassPart> class_parts{};
};

inline Place place_of(Spot spot) {
  return {real_path_of(spot.file), spot.line, spot.column};
}

// One rule's pass over one translation unit.
class Inspection {
 public:
  Inspection(const Rule& rule, const Thresholds& thresholds, Evidence& evidence)
      : rule_{&rule}, thresholds_{&thresholds}, evidence_{&evidence} {}

  const Thresholds& thresholds() const { return *thresholds_; }

  void report(Spot spot, const std::string& message) {
    evidence_->findings.push_back({place_of(spot), rule_, message});
  }

  // A class can be judged only once every file has been seen.
  void record(const ClassPart& part) { evidence_->class_parts.push_back(part); }

 private:
  const Rule* rule_;
  const Thresholds* thresholds_;
  Evidence* evidence_;
};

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

}  // namespace calisthenics
