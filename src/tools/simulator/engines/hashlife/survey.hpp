#pragma once

#include <cstdint>

#include "simulator/engines/hashlife/squares.hpp"
#include "simulator/plane/pattern.hpp"

// Between a square and the plane, without visiting all its cells.
namespace engines::hashlife {

std::int64_t population_of(Square square, int level, const Squares& squares);
plane::Box box_around(Placed root, const Squares& squares);
plane::Runs runs_in(plane::Box window, Placed root, const Squares& squares);

// A square, larger than a leaf, that holds the pattern. A quadtree is never expanded.
Placed plant(const plane::Pattern& pattern, Squares& squares);

}  // namespace engines::hashlife
