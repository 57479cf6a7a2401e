#pragma once

#include "simulator/engines/hashlife/squares.hpp"
#include "simulator/plane/pattern.hpp"

namespace engines::hashlife {

// A square, larger than a leaf, that holds the pattern. A quadtree is never expanded.
Placed plant(const plane::Pattern& pattern, Squares& squares);

}  // namespace engines::hashlife
