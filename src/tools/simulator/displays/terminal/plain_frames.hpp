#pragma once

#include <cstdint>

#include "simulator/displays/scene.hpp"
#include "simulator/displays/terminal/camera.hpp"
#include "simulator/playback/display.hpp"

namespace displays {

// Prints one generation after another as text, for as long as anything reads standard output.
class PlainFrames final : public playback::Display<Scene> {
 public:
  // A frame holds the board if that fits, or else as much of the pattern as does.
  PlainFrames(std::int64_t most_columns, std::int64_t most_rows);

  void show(const Scene& scene) override;
  bool is_watched() const override { return is_read_; }

 private:
  std::int64_t most_columns_;
  std::int64_t most_rows_;
  Camera camera_;
  bool is_read_ = true;
};

}  // namespace displays
