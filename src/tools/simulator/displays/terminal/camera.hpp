#pragma once

#include <cstdint>

#include "simulator/displays/scene.hpp"

namespace displays {

// Chooses the part of a scene to draw. It follows the pattern until it is panned.
class Camera {
 public:
  // When following, it moves only if it must, so that what travels is seen to travel.
  Box aim(const Scene& scene, std::int64_t width, std::int64_t height);

  // By an eighth of the window for each step.
  void pan(int down, int right);
  void toggle_following();
  bool is_following() const { return is_following_; }

 private:
  Point best_centre(const Scene& scene, std::int64_t width, std::int64_t height) const;

  Box window_{};
  bool is_following_ = true;
  bool is_aimed_ = false;
};

}  // namespace displays
