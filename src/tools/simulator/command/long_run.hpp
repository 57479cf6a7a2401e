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
  LongRun(const LongRun&) = delete;
  LongRun(LongRun&&) = delete;
  LongRun& operator=(const LongRun&) = delete;
  LongRun& operator=(LongRun&&) = delete;
  ~LongRun();

  engines::Plan watching(engines::Plan plan);

 private:
  void watch(const std::future<void>& finished) const;
  std::string place() const;

  std::optional<std::int64_t> goal_;
  std::atomic<std::int64_t> generation_ = 0;
  std::promise<void> finished_;
  std::future<void> watcher_;  // Last, so that it is waited for before the rest goes.
};

}  // namespace commands
