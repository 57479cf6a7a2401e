#include "simulator/command/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>

#include "support/environment.hpp"
#include "support/interruption.hpp"

namespace commands {

using namespace std::chrono_literals;

Progress::Progress(std::optional<std::int64_t> goal) : goal_{goal} {
  support::defer_interruptions();
  watcher_ = std::async(std::launch::async, &Progress::watch, this, finished_.get_future());
}

Progress::~Progress() {
  finished_.set_value();
}

engines::Plan Progress::watching(engines::Plan plan) {
  plan.on_progress = [this](std::int64_t generation) { generation_ = generation; };
  return plan;
}

void Progress::watch(const std::future<void>& finished) const {
  const bool on_terminal = isatty(STDERR_FILENO) == 1 && support::environment("TERM") != "dumb";
  const auto began = std::chrono::steady_clock::now();
  const char* erase = "";
  try {
    while (finished.wait_for(100ms) == std::future_status::timeout) {
      support::throw_if_interrupted();
      if (const auto taken = std::chrono::steady_clock::now() - began;
          on_terminal && taken > 500ms) {
        std::fputs(fmt::format("\r{}, {} s\033[K", place(), taken / 1s).c_str(), stderr);
        erase = "\r\033[K";
      }
    }
    std::fputs(erase, stderr);
  } catch (const support::Interrupted& interrupted) {
    // Output begins only after the run, so there is nothing to undo.
    std::fputs(fmt::format("{}life: stopped at {}; nothing was written\n", erase, place()).c_str(),
               stderr);
    std::_Exit(128 + interrupted.signal());
  }
}

std::string Progress::place() const {
  return fmt::format("generation {}{}", generation_.load(),
                     goal_ ? fmt::format(" of {}", *goal_) : "");
}

}  // namespace commands
