#include "commands/life/progress.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>

#include "support/environment.hpp"
#include "support/interruption.hpp"

namespace commands {

using namespace std::chrono_literals;

Progress::Progress(std::optional<std::int64_t> goal) : goal_{goal} {
  support::defer_interruptions();
  if (isatty(STDERR_FILENO) == 1 && support::environment("TERM") != "dumb") {
    next_showing_ = began_ + 500ms;
  }
}

Progress::~Progress() {
  erase();
}

engines::Plan Progress::watching(engines::Plan plan) {
  plan.on_progress = [this](std::int64_t generation) { reach(generation); };
  return plan;
}

void Progress::reach(std::int64_t generation) {
  const auto place = [&] {
    return fmt::format("generation {}{}", generation, goal_ ? fmt::format(" of {}", *goal_) : "");
  };
  try {
    support::throw_if_interrupted();
  } catch (const support::Interrupted&) {
    erase();
    fmt::print(stderr, "life: stopped at {}; nothing was written\n", place());
    throw;
  }
  if (next_showing_ != Clock::time_point::max() && Clock::now() >= next_showing_) {
    fmt::print(stderr, "\r{}, {} s\033[K", place(), (Clock::now() - began_) / 1s);
    next_showing_ = Clock::now() + 200ms;
    showing_ = true;
  }
}

void Progress::erase() {
  if (showing_) {
    std::fputs("\r\033[K", stderr);
  }
  showing_ = false;
}

}  // namespace commands
