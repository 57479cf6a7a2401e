#include "player.hpp"

#include <cstdlib>
#include <string_view>

namespace {

using std::chrono::milliseconds;

bool is(std::string_view variant) {
  const char* chosen = std::getenv("DOJO_VARIANT");
  return chosen != nullptr && chosen == variant;
}

void wait_between_frames(Clock& clock, milliseconds interval) {
  if (is("short-waits")) {
    clock.wait(interval / 2);
    clock.wait(interval - interval / 2);
  } else if (!is("all-at-once")) {
    clock.wait(is("hasty") ? interval / 2 : interval);
  }
}

bool ready_for_seed(const Display& display, Clock& clock, milliseconds interval) {
  if (is("late-start")) {
    clock.wait(interval);
  }
  return is("forces-the-seed") || display.is_open();
}

bool ready_for_next(const Display& display, Clock& clock, milliseconds interval) {
  if ((is("asks-often") || is("asks-too-early")) && !display.is_open()) {
    return false;
  }
  wait_between_frames(clock, interval);
  return is("asks-too-early") || display.is_open();
}

Generation after(const Generation& generation) {
  const auto next = generation.next();
  return is("frozen") && !next.is_empty() ? generation : next;
}

// Answers with the number of frames shown.
int show_frames(Display& display, Clock& clock, Generation generation, int frames,
                milliseconds interval) {
  int shown = 0;
  while (shown < frames &&
         (shown == 0 ? ready_for_seed : ready_for_next)(display, clock, interval)) {
    if (generation.is_empty() && is("hides-the-end")) {
      break;
    }
    display.show(generation);
    ++shown;
    if (generation.is_empty() && !is("plays-on")) {
      break;
    }
    generation = after(generation);
  }
  return shown;
}

}  // namespace

void Player::play(const Generation& seed, int frames, milliseconds interval) {
  const int shown = show_frames(display_, clock_, is("skips-the-seed") ? seed.next() : seed,
                                is("one-too-many") ? frames + 1 : frames, interval);
  if (is("lingers") && shown > 0) {
    clock_.wait(interval);
  }
  if (is("all-at-once") && shown > 1) {
    clock_.wait(interval * (shown - 1));
  }
}
