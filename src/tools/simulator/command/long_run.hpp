#pragma once

#include <fmt/format.h>

#include <atomic>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <future>
#include <optional>
#include <string>

#include "simulator/engines/engine.hpp"
#include "support/interruption.hpp"
#include "support/progress_line.hpp"

namespace commands {

// While this lives, a long run shows how far it is on a terminal, and Ctrl-C ends the program with
// a word on where it was. A thread does both, because one tick of a large pattern can take seconds.
class LongRun {
 public:
  explicit LongRun(std::optional<std::int64_t> goal) : goal_{goal} {
    support::defer_interruptions();
    watcher_ = std::async(std::launch::async, &LongRun::watch, this, finished_.get_future());
  }

  engines::Plan watching(engines::Plan plan) {
    plan.on_progress = [this](std::int64_t generation) { generation_ = generation; };
    return plan;
  }

 private:
  void watch(const std::future<void>& finished) const {
    using namespace std::chrono_literals;
    const auto began = std::chrono::steady_clock::now();
    bool is_shown = false;
    try {
      while (finished.wait_for(100ms) == std::future_status::timeout) {
        support::throw_if_interrupted();
        if (const auto taken = std::chrono::steady_clock::now() - began; taken > 500ms) {
          is_shown = support::show_in_place(fmt::format("{}, {} s", place(), taken / 1s));
        }
      }
      if (is_shown) {
        support::show_in_place("");
      }
    } catch (const support::Interrupted& interrupted) {
      // Output begins only after the run, so there is nothing to undo.
      support::show_in_place("");
      std::fputs(fmt::format("life: stopped at {}; nothing was written\n", place()).c_str(),
                 stderr);
      std::_Exit(128 + interrupted.signal());
    }
  }

  std::string place() const {
    return fmt::format("generation {}{}", generation_.load(),
                       goal_ ? fmt::format(" of {}", *goal_) : "");
  }

  std::optional<std::int64_t> goal_;
  std::atomic<std::int64_t> generation_ = 0;
  std::future<void> watcher_;
  std::promise<void> finished_;  // It goes first. That ends the watcher, which is then waited for.
};

}  // namespace commands
