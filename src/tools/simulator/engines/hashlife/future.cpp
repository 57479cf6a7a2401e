#include "simulator/engines/hashlife/future.hpp"

#include <algorithm>

namespace engines::hashlife {

Square Futures::of(Square square, int level) {
  if (square == Square::empty) {
    return square;
  }
  const auto pace = std::min(pace_, level - 2);
  auto& branch = squares_->branch(square);
  if (branch.future_pace != pace) {
    if (++worked_out_ % 4096 == 0) {
      on_work_();
    }
    branch.future = level == leaf_level + 1 ? of_leaves(branch.content, pace)
                                            : of_branches(branch.content, level);
    branch.future_pace = pace;
  }
  return branch.future;
}

// At 32 cells across, it is quicker to run the rule than to look anything up.
Square Futures::of_leaves(const Quarters& leaves, int pace) {
  const auto& nw = squares_->rows(leaves[0]);
  const auto& ne = squares_->rows(leaves[1]);
  const auto& sw = squares_->rows(leaves[2]);
  const auto& se = squares_->rows(leaves[3]);
  Strip<std::size_t{2} * leaf_size> strip;
  for (std::size_t y = 0; y < leaf_size; ++y) {
    strip.rows[y] = nw[y] | (std::uint32_t{ne[y]} << leaf_size);
    strip.rows[leaf_size + y] = sw[y] | (std::uint32_t{se[y]} << leaf_size);
  }
  rule_->advance(strip, 1 << pace);
  const auto top = (leaf_size / 2) - (std::size_t{1} << pace);
  Rows middle{};
  for (std::size_t y = 0; y < leaf_size; ++y) {
    middle[y] = static_cast<std::uint16_t>(strip.rows[top + y] >> (leaf_size / 2));
  }
  return squares_->leaf(middle);
}

// Nine overlapping squares of half the width go halfway. What comes of them makes four overlapping
// squares, which go the rest of the way.
Square Futures::of_branches(const Quarters& quarters, int level) {
  const auto& nw = squares_->quarters(quarters[0]);
  const auto& ne = squares_->quarters(quarters[1]);
  const auto& sw = squares_->quarters(quarters[2]);
  const auto& se = squares_->quarters(quarters[3]);
  const auto onward = [&](const Quarters& four) { return of(squares_->join(four), level - 1); };
  // At a slower pace the nine have already gone all the way.
  const auto finish = [&](const Quarters& four) {
    return pace_ >= level - 2 ? onward(four) : squares_->middle(four, level - 2);
  };
  const auto north_west = of(quarters[0], level - 1);
  const auto north = onward({nw[1], ne[0], nw[3], ne[2]});
  const auto north_east = of(quarters[1], level - 1);
  const auto west = onward({nw[2], nw[3], sw[0], sw[1]});
  const auto centre = onward({nw[3], ne[2], sw[1], se[0]});
  const auto east = onward({ne[2], ne[3], se[0], se[1]});
  const auto south_west = of(quarters[2], level - 1);
  const auto south = onward({sw[1], se[0], sw[3], se[2]});
  const auto south_east = of(quarters[3], level - 1);
  return squares_->join(
      {finish({north_west, north, west, centre}), finish({north, north_east, centre, east}),
       finish({west, centre, south_west, south}), finish({centre, east, south, south_east})});
}

}  // namespace engines::hashlife
