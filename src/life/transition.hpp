#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <set>

#include "life/neighbour_count.hpp"

namespace life {

enum class State : std::uint8_t { dead, alive };

// One way for a cell to be alive next, as the neighbour counts at which it happens.
template <typename Origin>
class Transition {
 public:
  constexpr Transition(std::initializer_list<NeighbourCount> counts) : table_(table_of(counts)) {}
  explicit Transition(const std::set<NeighbourCount>& counts) : table_(table_of(counts)) {}

  constexpr State outcome_at(NeighbourCount count) const { return table_[index_of(count)]; }
  constexpr bool happens_at(NeighbourCount count) const {
    return outcome_at(count) == State::alive;
  }

  bool operator==(const Transition&) const = default;

 private:
  using Table = std::array<State, 9>;

  static constexpr std::size_t index_of(NeighbourCount count) {
    return count.reveal_to([](std::int64_t number) { return static_cast<std::size_t>(number); });
  }

  static constexpr Table table_of(const auto& counts) {
    Table table{};  // All dead.
    for (const auto count : counts) {
      table[index_of(count)] = State::alive;
    }
    return table;
  }

  Table table_;
};

using Birth = Transition<struct FromDead>;
using Survival = Transition<struct FromAlive>;

}  // namespace life
