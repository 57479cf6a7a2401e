#include "world.hpp"

namespace functional {

bool lives_next(bool alive, int count) {
  if (alive) {
    return count == 2 || count == 3;
  }
  return count == 3;
}

}  // namespace functional
