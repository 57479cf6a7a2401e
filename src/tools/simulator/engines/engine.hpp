#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

#include "simulator/plane/pattern.hpp"
#include "simulator/plane/points.hpp"

namespace engines {

// A pattern being run. Whatever would overflow or pass a limit is a support::Error.
class Engine {
 public:
  virtual ~Engine() = default;

  virtual void advance(std::int64_t generations) = 0;

  virtual std::int64_t population() const = 0;
  // The smallest box around the live cells; of no size if there are none.
  virtual plane::Box box() const = 0;
  // Costs what is in the window, where the engine can manage that.
  virtual plane::Runs cells_in(plane::Box window) const = 0;
};

enum class Kind { automatic, values, tiles, hashlife };

struct Plan {
  Kind kind = Kind::automatic;
  std::int64_t stride = 1;  // How far each advance is expected to go, which `automatic` weighs.
  std::size_t memory_bytes = std::size_t{768} << 20U;
  // Called often during an advance, with the generations done in it. It may throw to stop the run,
  // after which the engine can only be destroyed.
  std::function<void(std::int64_t done)> on_progress = [](std::int64_t) {};
};

std::unique_ptr<Engine> start(const plane::Pattern& pattern, const Plan& plan = {});

// The kata's own tick.
std::unique_ptr<Engine> start_values(const plane::Pattern& pattern, const Plan& plan);

}  // namespace engines
