#include "life/census.hpp"

#include "life/neighbourhood.hpp"

namespace life {

Census::Census(const Generation& generation) {
  for (const auto position : generation) {
    counts_.try_emplace(position, 0_neighbours);
    for (const auto neighbour : Neighbourhood{position}) {
      auto& count = counts_.try_emplace(neighbour, 0_neighbours).first->second;
      count = count.plus_one();
    }
  }
}

}  // namespace life
