#include "kit/adapter.hpp"

#include "tick.hpp"

kit::Picture next_generation(const kit::Picture& now) {
  Cells living;
  for (const auto [row, column] : now.living()) {
    living.insert({row, column});
  }
  std::set<kit::Spot> next;
  for (const auto [row, column] : tick(living)) {
    next.insert({row, column});
  }
  return kit::Picture{next};
}
