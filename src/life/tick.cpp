#include "life/tick.hpp"

#include "life/census.hpp"

namespace life {

Generation tick(const Generation& generation, const Rule& rule) {
  const auto fate = [&rule](Cell cell, NeighbourCount neighbours) {
    return cell.next(neighbours, rule);
  };
  return Census{generation}.next_generation(fate);
}

}  // namespace life
