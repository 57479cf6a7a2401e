#pragma once

#include <thread>

#include "simulator/playback/clock.hpp"

namespace displays {

class SleepingClock final : public playback::Clock {
 public:
  playback::Instant now() const override { return std::chrono::steady_clock::now(); }
  void wait_until(playback::Instant instant) override { std::this_thread::sleep_until(instant); }
};

}  // namespace displays
