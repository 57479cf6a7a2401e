#include "life/tick.hpp"

#include "life/cell.hpp"
#include "life/census.hpp"
#include "life/neighbour_count.hpp"

namespace life {

Generation tick(const Generation& generation, const Rule& rule) {
  const auto fate = [&rule](Cell cell, NeighbourCount neighbours) {
    return cell.next(neighbours, rule);
  };
  return Census{generation}.next_generation(fate);
}

}  // namespace life
