#include "generation.hpp"

#include <map>
#include <utility>

namespace {

int generations = 0;

std::map<Position, int> neighbour_counts(const std::set<Position>& living) {
  std::map<Position, int> counts;
  for (const auto [row, column] : living) {
    for (const int down : {-1, 0, 1}) {
      for (const int right : {-1, 0, 1}) {
        counts[{row + down, column + right}] += down == 0 && right == 0 ? 0 : 1;
      }
    }
  }
  return counts;
}

}  // namespace

Generation::Generation(std::set<Position> living) : living_{std::move(living)} {
  ++generations;
}

Generation::Generation(const Generation& other) : Generation{other.living_} {}

Generation::Generation(Generation&& other) noexcept : Generation{std::move(other.living_)} {}

Generation::~Generation() {
  --generations;
}

Generation Generation::next() const {
  std::set<Position> living;
  for (const auto& [position, count] : neighbour_counts(living_)) {
    if (is_alive(position) ? count == 2 || count == 3 : count == 3) {
      living.insert(position);
    }
  }
  return Generation{std::move(living)};
}

bool Generation::is_alive(Position position) const {
  return living_.contains(position);
}

bool Generation::operator==(const Generation& other) const {
  return living_ == other.living_;
}

int Generation::in_memory() {
  return generations;
}
