#include "rules.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>
#include <string>

namespace {

struct Counts {
  std::set<int> birth{3};
  std::set<int> survival{2, 3};
};

Counts counts_for(const std::string& variant) {
  std::map<std::string, Counts> counts{
      {"hermit", {{3}, {0, 2, 3}}},
      {"one-is-enough", {{3}, {1, 2, 3}}},
      {"two-is-too-few", {{3}, {3}}},
      {"three-is-a-crowd", {{3}, {2}}},
      {"room-for-four", {{3}, {2, 3, 4}}},
      {"only-four-kills", {{3}, {2, 3, 5, 6, 7, 8}}},
      {"barren", {{}, {2, 3}}},
      {"two-parents", {{2, 3}, {2, 3}}},
      {"four-parents", {{3, 4}, {2, 3}}},
      {"highlife", {{3, 6}, {2, 3}}},
  };
  return counts[variant];
}

int living_in(const Patch& patch) {
  int living = 0;
  for (const auto& row : patch) {
    living += static_cast<int>(std::ranges::count(row, Cell::alive));
  }
  return living;
}

bool centre_lives(Patch patch, const std::string& variant) {
  const bool alive = patch[1][1] == Cell::alive;
  if (variant == "sum-of-nine") {
    return living_in(patch) == 3 || (alive && living_in(patch) == 4);
  }
  if (variant != "counts-itself") {
    patch[1][1] = Cell::dead;
  }
  if (variant == "seven-neighbours") {
    patch[2][0] = Cell::dead;
  }
  const auto counts = counts_for(variant);
  return (alive ? counts.survival : counts.birth).contains(living_in(patch));
}

}  // namespace

Cell next_state(const Patch& patch) {
  const char* variant = std::getenv("DOJO_VARIANT");
  return centre_lives(patch, variant == nullptr ? "" : variant) ? Cell::alive : Cell::dead;
}
