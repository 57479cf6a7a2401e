#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "simulator/displays/scene.hpp"
#include "simulator/playback/clock.hpp"

namespace displays {

// Chooses the part of a scene to draw. It follows the pattern until it is panned.
class Camera {
 public:
  // When following, it moves only if it must, so that what travels is seen to travel.
  Box aim(const Scene& scene, std::int64_t width, std::int64_t height) {
    const auto centre = is_following_ ? best_centre(scene, width, height) : centre_of(window_);
    window_ = centred_on(centre, width, height);
    is_aimed_ = true;
    return window_;
  }

  // By an eighth of the window for each step.
  void pan(int down, int right) {
    window_.corner.y += down * ((window_.height + 7) / 8);
    window_.corner.x += right * ((window_.width + 7) / 8);
    is_following_ = false;
  }

  void toggle_following() {
    is_following_ = !is_following_;
    is_aimed_ = false;
  }

  bool is_following() const { return is_following_; }

 private:
  Point best_centre(const Scene& scene, std::int64_t width, std::int64_t height) const {
    if (fits_in(scene.board(), width, height)) {
      return centre_of(scene.board());
    }
    const auto here = centre_of(window_);
    const auto box = scene.box();
    if (is_empty(box)) {
      return here;
    }
    if (fits_in(box, width, height)) {
      return is_aimed_ && overlap(box, centred_on(here, width, height)) == box ? here
                                                                               : centre_of(box);
    }
    const auto has_life = [&](Point centre) {
      return !scene.view(centred_on(centre, width, height)).is_blank();
    };
    if (is_aimed_ && has_life(here)) {
      return here;
    }
    return has_life(centre_of(box)) ? centre_of(box) : scene.landmark();
  }

  Box window_{};
  bool is_following_ = true;
  bool is_aimed_ = false;
};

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

// On the whole screen if there is one, and otherwise as plain frames on standard output. Answers
// whether it ended because nothing changes.
bool play(MovingScene& scene, const Controls& controls, std::int64_t generations);

}  // namespace displays
