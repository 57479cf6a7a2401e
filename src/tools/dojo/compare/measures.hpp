#pragma once

#include "dojo/compare/changes.hpp"

namespace dojo {

inline constexpr std::array nine_rules{
    "one-indent", "no-else",          "wrap-primitives", "first-class-collections",
    "one-dot",    "no-abbreviations", "small-entities",  "two-fields",
    "no-getters"};

struct Shape {
  std::size_t lines = 0;
  std::size_t types = 0;
  std::size_t longest_function = 0;
  std::size_t deepest_nesting = 0;
};

struct Pace {
  std::string extent{};  // "bounded", "unbounded" or "wrapping".
  double memory_kilobytes = 0;
  double soup_seconds = 0;
  double glider_seconds = 0;
};

using FindingCounts = std::map<std::string, std::size_t>;

// What could not be measured is left empty. Only a design that keeps the contract is timed.
struct Measures {
  std::string name{};
  std::string summary{};
  Verdict contract{};
  Words remarks{};
  std::size_t files = 0;
  std::optional<Shape> shape{};
  std::optional<FindingCounts> findings{};  // With every one of the nine rules.
  std::map<std::string, Costs> costs{};
  std::optional<double> compile_seconds{};
  std::optional<Pace> pace{};
};

// All that can be known without building the design.
Measures read_off(const Design& design);

// Timing is slow, and a debrief can begin without it, so it is a second step.
std::vector<Measures> measure_untimed(const std::vector<Design>& designs);
std::vector<Measures> timed(const std::vector<Design>& designs, std::vector<Measures> all);

}  // namespace dojo
