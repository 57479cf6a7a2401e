#include "life/tick.hpp"

namespace life {

Cells tick(const Cells& /*cells*/) {
  return {};
}

}  // namespace life
