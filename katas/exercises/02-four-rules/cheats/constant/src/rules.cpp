#include "rules.hpp"

Cell next_state(const Patch& /*patch*/) {
  return Cell::alive;
}
