#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "simulator/displays/terminal/camera.hpp"
#include "simulator/playback/clock.hpp"

namespace displays {

constexpr std::string_view key_legend =
    "q quit  space pause  n step  +/- speed  arrows pan  f follow  z zoom";

// What the viewer has asked for.
struct Controls {
  playback::Duration time_per_generation{};
  bool is_paused = false;
  bool wants_step = false;
  bool wants_to_quit = false;
  std::int64_t zoom = 1;  // How many characters wide a cell is.
  Camera camera{};

  // The arrows come as h, j, k and l.
  void press(char key);
  std::string summary() const;
};

}  // namespace displays
