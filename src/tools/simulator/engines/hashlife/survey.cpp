#include "simulator/engines/hashlife/survey.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <vector>

#include "simulator/engines/runs.hpp"
#include "support/error.hpp"

namespace engines::hashlife {
namespace {

// One side of a square: the quarters along it, those behind them, and a leaf's gap on that side.
struct Side {
  std::array<std::size_t, 2> near;
  std::array<std::size_t, 2> far;
  int (*gap_in)(const Rows&);
};

std::uint16_t used_columns(const Rows& rows) {
  std::uint16_t columns = 0;
  for (const auto row : rows) {
    columns |= row;
  }
  return columns;
}

std::uint16_t used_rows(const Rows& rows) {
  std::uint16_t used = 0;
  for (std::size_t y = 0; y < leaf_size; ++y) {
    used |= static_cast<std::uint16_t>(rows[y] == 0 ? 0 : 1U << y);
  }
  return used;
}

constexpr Side top{{0, 1}, {2, 3}, [](const Rows& r) { return std::countr_zero(used_rows(r)); }};
constexpr Side bottom{{2, 3}, {0, 1}, [](const Rows& r) { return std::countl_zero(used_rows(r)); }};
constexpr Side left{
    {0, 2}, {1, 3}, [](const Rows& r) { return std::countr_zero(used_columns(r)); }};
constexpr Side right{
    {1, 3}, {0, 2}, [](const Rows& r) { return std::countl_zero(used_columns(r)); }};

std::vector<Square> distinct_parts(const std::vector<Square>& wholes,
                                   std::array<std::size_t, 2> which, const Squares& squares) {
  std::vector<Square> parts;
  for (const auto whole : wholes) {
    for (const auto index : which) {
      parts.push_back(squares.quarters(whole)[index]);
    }
  }
  std::erase(parts, Square::empty);
  std::ranges::sort(parts);
  parts.erase(std::ranges::unique(parts).begin(), parts.end());
  return parts;
}

// How far in from a side the first live cell is. Only the squares nearest that side are opened.
std::int64_t gap_at(Side side, Placed root, const Squares& squares) {
  std::int64_t gap = 0;
  std::vector front{root.square};
  for (auto level = root.level - 1; level >= leaf_level; --level) {
    auto parts = distinct_parts(front, side.near, squares);
    if (parts.empty()) {
      parts = distinct_parts(front, side.far, squares);
      gap += std::int64_t{1} << level;
    }
    front = std::move(parts);
  }
  int least = leaf_size;
  for (const auto leaf : front) {
    least = std::min(least, side.gap_in(squares.rows(leaf)));
  }
  return gap + least;
}

bool shows_in(plane::Box window, Placed place) {
  const auto [y, x] = place.corner;
  return place.square != Square::empty && y < window.corner.y + window.height &&
         window.corner.y < y + place.size() && x < window.corner.x + window.width &&
         window.corner.x < x + place.size();
}

// The live cells in the window, and one for each square that its edge cuts. Refuses too many.
std::int64_t cost_of_listing(plane::Box window, Placed place, const Squares& squares) {
  if (!shows_in(window, place)) {
    return 0;
  }
  const auto [y, x] = place.corner;
  std::int64_t cost = 1;
  if (contains(window, {y, x}) && contains(window, {y + place.size() - 1, x + place.size() - 1})) {
    cost = population_of(place.square, place.level, squares);
  } else if (place.level > leaf_level) {
    for (std::size_t index = 0; index < 4; ++index) {
      cost += cost_of_listing(window, squares.quarter(place, index), squares);
    }
  }
  require_listable(cost);
  return cost;
}

// Squares side by side, from west to east. Halving it, north first, gives reading order.
using Band = std::vector<Placed>;

Band half_of(const Band& band, std::size_t west, plane::Box window, const Squares& squares) {
  Band half;
  for (const auto& whole : band) {
    for (const auto index : {west, west + 1}) {
      if (const auto part = squares.quarter(whole, index); shows_in(window, part)) {
        half.push_back(part);
      }
    }
  }
  return half;
}

void list(Band band, plane::Box window, const Squares& squares, plane::Runs& runs) {
  if (band.empty()) {
    return;
  }
  if (band.front().level > leaf_level) {
    auto south = half_of(band, 2, window, squares);
    band = half_of(band, 0, window, squares);
    list(std::move(band), window, squares, runs);
    list(std::move(south), window, squares, runs);
    return;
  }
  for (int y = 0; y < leaf_size; ++y) {
    for (const auto& [leaf, level, corner] : band) {
      const auto cells = squares.rows(leaf)[static_cast<std::size_t>(y)];
      append_bits(runs, {.y = corner.y + y, .x = corner.x}, cells, window);
    }
  }
}

}  // namespace

std::int64_t population_of(Square square, int level, const Squares& squares) {
  constexpr auto most = std::numeric_limits<std::int64_t>::max();
  std::int64_t count = 0;
  if (level == leaf_level || square == Square::empty) {
    for (const auto row : squares.rows(square)) {
      count += std::popcount(row);
    }
    return count;
  }
  auto& branch = squares.branch(square);
  if (branch.population == 0) {
    for (const auto quarter : branch.content) {
      const auto more = population_of(quarter, level - 1, squares);
      if (more > most - count) {
        throw support::Error{"more than {} live cells, too many to count; run fewer generations",
                             most};
      }
      count += more;
    }
    branch.population = count;
  }
  return branch.population;
}

plane::Box box_around(Placed root, const Squares& squares) {
  if (root.square == Square::empty) {
    return {};
  }
  const auto above = gap_at(top, root, squares);
  const auto before = gap_at(left, root, squares);
  return {.corner = {.y = root.corner.y + above, .x = root.corner.x + before},
          .width = root.size() - before - gap_at(right, root, squares),
          .height = root.size() - above - gap_at(bottom, root, squares)};
}

plane::Runs runs_in(plane::Box window, Placed root, const Squares& squares) {
  cost_of_listing(window, root, squares);
  plane::Runs runs;
  list({root}, window, squares, runs);
  return runs;
}

}  // namespace engines::hashlife
