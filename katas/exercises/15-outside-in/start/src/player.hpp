#pragma once

#include <chrono>

#include "generation.hpp"

class Display {
 public:
  virtual ~Display() = default;

  virtual void show(const Generation& generation) = 0;

  // Once the viewer has closed a display, it stays closed.
  virtual bool is_open() const = 0;
};

class Clock {
 public:
  virtual ~Clock() = default;

  virtual void wait(std::chrono::milliseconds time) = 0;
};

class Player {
 public:
  Player(Display& display, Clock& clock) : display_(display), clock_(clock) {}

  // README.md lists what this promises.
  void play(const Generation& seed, int frames, std::chrono::milliseconds interval);

 private:
  // Unused only until your first tests pass.
  [[maybe_unused]] Display& display_;
  [[maybe_unused]] Clock& clock_;
};
