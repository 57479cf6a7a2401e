#include "engines/automatic.hpp"
#include "engines/engine.hpp"
#include "engines/hashlife/hashlife.hpp"
#include "engines/tiles/tiles.hpp"
#include "engines/values.hpp"

namespace engines {

std::unique_ptr<Engine> start(const notation::Pattern& pattern, const Plan& plan) {
  switch (plan.kind) {
    case Kind::values:
      return start_values(pattern, plan);
    case Kind::tiles:
      return start_tiles(pattern, plan);
    case Kind::hashlife:
      return start_hashlife(pattern, plan);
    case Kind::automatic:
      break;
  }
  return start_automatic(pattern, plan);
}

}  // namespace engines
