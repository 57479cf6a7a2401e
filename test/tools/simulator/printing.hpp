#pragma once

#include <ostream>

#include "simulator/plane/points.hpp"

namespace plane {

// GoogleTest calls this to show a run in a failure.
inline void PrintTo(const Run& run, std::ostream* out) {
  *out << run.length << " from row " << run.start.y << ", column " << run.start.x;
}

}  // namespace plane
