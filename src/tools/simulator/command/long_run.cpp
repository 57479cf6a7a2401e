#include "simulator/command/long_run.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>

#include "support/interruption.hpp"
#include "support/progress_line.hpp"

namespace commands {

using namespace std::chrono_literals;

LongRun::LongRun(std::optional<std::int64_t> goal) : goal_{goal} {
  support::defer_interruptions();
  watcher_ = std::async(std::launch::async, &LongRun::watch, this, finished_.get_future());
}

engines::Plan LongRun::watching(engines::Plan plan) {
  plan.on_progress = [this](std::int64_t generation) { generation_ = generation; };
  return plan;
}

void LongRun::watch(const std::future<void>& finished) const {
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
    std::fputs(fmt::format("life: stopped at {}; nothing was written\n", place()).c_str(), stderr);
    std::_Exit(128 + interrupted.signal());
  }
}

std::string LongRun::place() const {
  return fmt::format("generation {}{}", generation_.load(),
                     goal_ ? fmt::format(" of {}", *goal_) : "");
}

}  // namespace commands
