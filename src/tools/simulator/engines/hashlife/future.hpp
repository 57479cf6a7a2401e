#pragma once

#include <cstdint>
#include <functional>

#include "simulator/engines/bit_rule.hpp"
#include "simulator/engines/hashlife/squares.hpp"

namespace engines::hashlife {

// Works out the futures of squares, 2^pace generations on, and remembers each in its square.
class Futures {
 public:
  // `on_work` is called every so often, and may throw.
  Futures(Squares& squares, const BitRule& rule, int pace, std::function<void()> on_work)
      : squares_{&squares}, rule_{&rule}, pace_{pace}, on_work_{std::move(on_work)} {}

  // The middle half of the square. Nothing outside can reach it within 2^(level - 2) generations,
  // so a square that is too small for the pace goes that far instead.
  Square of(Square square, int level);

 private:
  Square of_leaves(const Quarters& leaves, int pace);
  Square of_branches(const Quarters& quarters, int level);

  Squares* squares_;
  const BitRule* rule_;
  int pace_;
  std::function<void()> on_work_;
  std::uint64_t worked_out_ = 0;
};

}  // namespace engines::hashlife
