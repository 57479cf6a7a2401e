#include "world.hpp"

namespace functional {

bool lives_next(bool alive, int count) {
  return count == 3 || (alive && count == 2);
}

}  // namespace functional
