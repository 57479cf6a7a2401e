#pragma once

namespace playback {

// The role of putting pictures in front of a viewer, who may leave at any time.
template <typename Picture>
class Display {
 public:
  virtual ~Display() = default;

  virtual void show(const Picture& picture) = 0;
  virtual bool is_watched() const = 0;
};

}  // namespace playback
