#pragma once

#include <cstdint>

namespace playback {

// Counts generations down to zero, which is the last.
class Countdown {
 public:
  explicit Countdown(std::int64_t generations) : generations_(generations) {}

  Countdown next() const { return Countdown{generations_ - 1}; }
  bool has_run_out() const { return generations_ < 0; }

 private:
  std::int64_t generations_;
};

}  // namespace playback
