#pragma once

#include <atomic>
#include <cstdint>
#include <future>
#include <optional>
#include <string>

#include "simulator/engines/engine.hpp"

namespace commands {

// While this lives, a long run shows how far it is on a terminal, and Ctrl-C ends the program with
// a word on where it was. A thread does both, because one tick of a large pattern can take seconds.
class LongRun {
 public:
  explicit LongRun(std::optional<std::int64_t> goal);

  engines::Plan watching(engines::Plan plan);

 private:
  void watch(const std::future<void>& finished) const;
  std::string place() const;

  std::optional<std::int64_t> goal_;
  std::atomic<std::int64_t> generation_ = 0;
  std::future<void> watcher_;
  std::promise<void> finished_;  // It goes first. That ends the watcher, which is then waited for.
};

}  // namespace commands
