#include "simulator/engines/hashlife/squares.hpp"

#include <utility>

namespace engines::hashlife {

Square Squares::middle(const Quarters& four, int level_of_each) {
  const auto [nw, ne, sw, se] = four;
  if (level_of_each > leaf_level) {
    return join({quarters(nw)[3], quarters(ne)[2], quarters(sw)[1], quarters(se)[0]});
  }
  constexpr std::size_t half = leaf_size / 2;
  const auto across = [](unsigned west, unsigned east) {
    return static_cast<std::uint16_t>((west >> half) | (east << half));
  };
  Rows cells{};
  for (std::size_t y = 0; y < half; ++y) {
    cells[y] = across(rows(nw)[half + y], rows(ne)[half + y]);
    cells[half + y] = across(rows(sw)[y], rows(se)[y]);
  }
  return leaf(cells);
}

Square Squares::keep_only(Square square, int level) {
  Squares kept{most_bytes_ / 2};
  const auto copy = copy_to(kept, square, level);
  kept.most_bytes_ = most_bytes_;
  *this = std::move(kept);
  return copy;
}

// The old squares are about to go, so each can note its copy where it kept its future.
Square Squares::copy_to(Squares& other, Square square, int level) {
  constexpr int copied = -2;
  if (level == leaf_level || square == Square::empty) {
    return other.leaf(rows(square));
  }
  auto& old = branch(square);
  if (old.future_pace != copied) {
    auto parts = old.content;
    for (auto& part : parts) {
      part = copy_to(other, part, level - 1);
    }
    old.future = other.join(parts);
    old.future_pace = copied;
  }
  return old.future;
}

}  // namespace engines::hashlife
