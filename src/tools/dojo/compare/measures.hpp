#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "dojo/compare/changes.hpp"
#include "dojo/compare/design.hpp"
#include "dojo/history/reports.hpp"
#include "dojo/workshop/verdict.hpp"

namespace dojo::compare {

inline constexpr std::array nine_rules{
    "one-indent", "no-else",          "wrap-primitives", "first-class-collections",
    "one-dot",    "no-abbreviations", "small-entities",  "two-fields",
    "no-getters"};

struct Shape {
  std::size_t files = 0;
  std::size_t lines = 0;
  std::size_t types = 0;
  std::size_t longest_function = 0;
  std::size_t deepest_nesting = 0;
};

struct Pace {
  bool is_bounded = false;
  double memory_kilobytes = 0;
  double soup_seconds = 0;
  double glider_seconds = 0;
};

// What could not be measured is left empty. Only a design that keeps the contract is timed.
struct Measures {
  std::string name{};
  std::string summary{};
  Verdict contract{};
  Shape shape{};
  std::optional<history::Findings> findings{};  // With every one of the nine rules.
  std::map<std::string, std::optional<Cost>> costs{};
  std::optional<double> compile_seconds{};
  std::optional<Pace> pace{};
};

std::vector<Measures> measure(const std::vector<Design>& designs);

}  // namespace dojo::compare
