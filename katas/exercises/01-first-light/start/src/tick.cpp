#include "tick.hpp"

// Make the failing test pass with as little as you can, save, and read the next one.
Cells tick(const Cells& living) {
  return living;
}
