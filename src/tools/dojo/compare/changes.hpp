#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "dojo/compare/design.hpp"

namespace dojo::compare {

// Each is changes/NAME.patch in a design's folder, and is judged by test/contract/changes/NAME.cpp.
inline constexpr std::array changes{"highlife", "torus", "brians-brain"};

// What a patch touches, leaving out the adapter and tests.
struct Cost {
  std::size_t files = 0;
  std::size_t added = 0;
  std::size_t removed = 0;

  bool operator==(const Cost&) const = default;
};

Cost cost_of_patch(std::string_view patch);

// Nothing if the design has no patch for this change.
std::optional<Cost> cost_of(const std::string& change, const Design& design);

// Applies each patch to a copy, builds it, and runs the contract and the change's own tests.
// Reports each in a line, and answers whether all passed.
bool verify_changes(const std::vector<Design>& designs, std::ostream& out);

}  // namespace dojo::compare
