#pragma once

#include <ostream>

#include "dojo/compare/design.hpp"
#include "dojo/series/diff.hpp"

namespace dojo {

// A new requirement. It is judged by katas/kit/contract/changes/NAME.cpp.
struct Change {
  const char* name;
  const char* title;
  const char* function;  // What an exercise's adapter defines for it.
};

inline constexpr std::array changes{
    Change{"highlife", "Another rule: HighLife", "next_in_highlife"},
    Change{"torus", "Another shape of world: a torus", "next_on_a_torus"},
    Change{"brians-brain", "A third state: Brian's Brain", "next_in_brians_brain"}};

const Change& change_named(const std::string& name);

// A change is made inside a design, or from outside, round the design as it is.
enum class Way { inside, outside };

// changes/NAME.patch or changes/NAME.outside.patch in the design's folder, if it is there.
std::optional<fs::path> patch_for(const std::string& change, Way way, const Design& design);

// What a change touches, leaving out the adapter and tests.
struct Cost {
  std::size_t files = 0;
  std::size_t added = 0;
  std::size_t removed = 0;

  bool operator==(const Cost&) const = default;
};

Cost cost_of(const std::vector<FileDiff>& diffs);
std::string text_of(const Cost& cost);

struct Costs {
  std::optional<Cost> inside{};
  std::optional<Cost> outside{};
};

Costs costs_of(const std::string& change, const Design& design);

// Applies each patch to a copy, builds it, and runs the contract and the change's own tests.
// Reports each in a line, and answers whether all passed.
bool verify_changes(const std::vector<Design>& designs, std::ostream& out);

}  // namespace dojo
