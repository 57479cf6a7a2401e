#include "simulator/displays/terminal/controls.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <map>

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
  const std::map<char, std::function<void()>> actions{
      {'q', [&] { wants_to_quit = true; }},
      {' ', [&] { is_paused = !is_paused; }},
      {'n', [&] { is_paused = wants_step = true; }},
      {'+', [&] { time_per_generation = faster_than(time_per_generation); }},
      {'=', [&] { press('+'); }},
      {'-', [&] { time_per_generation = slower_than(time_per_generation); }},
      {'h', [&] { camera.pan(0, -1); }},
      {'j', [&] { camera.pan(1, 0); }},
      {'k', [&] { camera.pan(-1, 0); }},
      {'l', [&] { camera.pan(0, 1); }},
      {'f', [&] { camera.toggle_following(); }},
      {'z', [&] { zoom = zoom == 1 ? 4 : zoom / 2; }}};
  if (actions.contains(key)) {
    actions.at(key)();
  }
}

std::string Controls::summary() const {
  return fmt::format("{} | {} ms | {}", is_paused ? "paused" : "playing",
                     time_per_generation.count(), camera.is_following() ? "following" : "fixed");
}

}  // namespace displays
