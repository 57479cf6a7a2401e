#include "engines/engine.hpp"
#include "engines/values.hpp"
#include "support/error.hpp"

namespace engines {

std::unique_ptr<Engine> start(const notation::Pattern& pattern, const Plan& plan) {
  if (plan.kind == Kind::tiles || plan.kind == Kind::hashlife) {
    throw support::Error{"only the values engine is available"};
  }
  return start_values(pattern, plan);
}

}  // namespace engines
