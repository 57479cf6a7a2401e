#pragma once

#include "simulator/playback/countdown.hpp"
#include "simulator/playback/display.hpp"

namespace playback {

// A display whose viewer stays only for the seed and so many generations after it.
template <typename Picture>
class Excerpt final : public Display<Picture> {
 public:
  Excerpt(Display<Picture>& display, Countdown countdown)
      : display_(display), countdown_(countdown) {}

  void show(const Picture& picture) override {
    display_.show(picture);
    countdown_ = countdown_.next();
  }

  bool is_watched() const override { return display_.is_watched() && !countdown_.has_run_out(); }

 private:
  Display<Picture>& display_;
  Countdown countdown_;
};

}  // namespace playback
