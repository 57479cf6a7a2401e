#include "life/census.hpp"

namespace life {

Census::Census(const Generation& generation) {
  for (const auto position : generation) {
    enrol(position);
    add_one_to(Neighbourhood{position});
  }
}

NeighbourCount& Census::enrol(Position position) {
  const auto [entry, is_new] = counts_.try_emplace(position, 0_neighbours);
  return entry->second;
}

void Census::add_one_to(const Neighbourhood& neighbourhood) {
  for (const auto position : neighbourhood) {
    auto& count = enrol(position);
    count = count.plus_one();
  }
}

}  // namespace life
