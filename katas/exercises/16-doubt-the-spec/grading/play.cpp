#include "play.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <ranges>
#include <string_view>

namespace {

bool has_three_adjacent(const Cells& living) {
  return std::ranges::any_of(neighbour_counts(living), [&](const auto& entry) {
    return living.contains(entry.first) && entry.second >= 2;
  });
}

Cells within_rectangle_of(const Cells& living, Cells next) {
  std::erase_if(next, [&](const Position& position) {
    const auto rows = std::ranges::minmax(std::views::keys(living));
    const auto columns = std::ranges::minmax(std::views::values(living));
    return position.first < rows.min || position.first > rows.max ||
           position.second < columns.min || position.second > columns.max;
  });
  return next;
}

Cells at_most_double(const Cells& living, Cells next) {
  while (next.size() > 2 * living.size()) {
    next.erase(std::prev(next.end()));
  }
  return next;
}

Cells tick_as(std::string_view variant, const Cells& living) {
  if (variant == "trusts-claim-1") {
    return within_rectangle_of(living, tick(living));
  }
  if (variant == "trusts-claim-5") {
    return at_most_double(living, tick(living));
  }
  if (variant == "breaks-claim-2" && living.size() == 2) {
    return living;
  }
  const bool gives_up = (variant == "trusts-claim-2" && living.size() < 3) ||
                        (variant == "trusts-claim-3" && !has_three_adjacent(living));
  return gives_up ? Cells{} : tick(living);
}

}  // namespace

Cells play(int ticks, Cells seed) {
  const char* chosen = std::getenv("DOJO_VARIANT");
  const std::string_view variant = chosen == nullptr ? "" : chosen;
  if (variant == "trusts-claim-4" && ticks >= 10 && !has_three_adjacent(seed)) {
    return {};
  }
  for (; ticks > 0; --ticks) {
    seed = tick_as(variant, seed);
  }
  return seed;
}
