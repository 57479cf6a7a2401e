#include "rules.hpp"

// Change this only to pass a failing test, or to tidy it while all tests pass.
Cell next_state(const Patch& patch) {
  return patch[1][1];
}
