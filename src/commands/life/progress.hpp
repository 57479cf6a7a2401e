#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "engines/engine.hpp"

namespace commands {

// While this lives, a long run shows how far it is on a terminal, and Ctrl-C stops it with a word
// on where it was.
class Progress {
 public:
  explicit Progress(std::optional<std::int64_t> goal);
  Progress(const Progress&) = delete;
  Progress(Progress&&) = delete;
  Progress& operator=(const Progress&) = delete;
  Progress& operator=(Progress&&) = delete;
  ~Progress();

  engines::Plan watching(engines::Plan plan);

 private:
  using Clock = std::chrono::steady_clock;

  void reach(std::int64_t generation);
  void erase();

  std::optional<std::int64_t> goal_;
  Clock::time_point began_ = Clock::now();
  Clock::time_point next_showing_ = Clock::time_point::max();
  bool showing_ = false;
};

}  // namespace commands
