#pragma once

#include "simulator/playback/clock.hpp"

namespace playback {

// Allows each generation the same time. A late one gets no wait, and the next is not hurried.
class Metronome {
 public:
  Metronome(Clock& clock, Duration time_per_generation)
      : clock_(clock), time_per_generation_(time_per_generation) {}

  Instant next_beat() const { return clock_.now() + time_per_generation_; }
  void wait_for(Instant beat) const { clock_.wait_until(beat); }

 private:
  Clock& clock_;
  Duration time_per_generation_;
};

}  // namespace playback
