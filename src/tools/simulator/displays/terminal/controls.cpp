#include "simulator/displays/terminal/controls.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace displays {
namespace {

using namespace std::chrono_literals;
using playback::Duration;

constexpr std::array paces{0ms, 10ms, 20ms, 50ms, 100ms, 200ms, 500ms, 1000ms, 2000ms, 5000ms};

Duration faster_than(Duration time) {
  return time == 0ms ? time : *std::prev(std::ranges::lower_bound(paces, time));
}

Duration slower_than(Duration time) {
  return time >= paces.back() ? time : *std::ranges::upper_bound(paces, time);
}

}  // namespace

void Controls::press(char key) {
  switch (key) {
    case 'q':
      wants_to_quit = true;
      break;
    case ' ':
      is_paused = !is_paused;
      break;
    case 'n':
      is_paused = wants_step = true;
      break;
    case '+':
    case '=':
      time_per_generation = faster_than(time_per_generation);
      break;
    case '-':
      time_per_generation = slower_than(time_per_generation);
      break;
    case 'h':
    case 'l':
      camera.pan(0, key == 'h' ? -1 : 1);
      break;
    case 'k':
    case 'j':
      camera.pan(key == 'k' ? -1 : 1, 0);
      break;
    case 'f':
      camera.toggle_following();
      break;
    case 'z':
      zoom = zoom == 1 ? 4 : zoom / 2;
      break;
    default:
      break;
  }
}

std::string Controls::summary() const {
  return fmt::format("{} | {} ms | {}", is_paused ? "paused" : "playing",
                     time_per_generation.count(), camera.is_following() ? "following" : "fixed");
}

}  // namespace displays
