#pragma once

#include <chrono>

namespace playback {

using Instant = std::chrono::steady_clock::time_point;
using Duration = std::chrono::milliseconds;

// The role of telling the time, and of letting it pass.
class Clock {
 public:
  virtual ~Clock() = default;

  virtual Instant now() const = 0;
  // An instant that has passed needs no waiting.
  virtual void wait_until(Instant instant) = 0;
};

}  // namespace playback
