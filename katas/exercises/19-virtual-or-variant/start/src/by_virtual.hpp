#pragma once

#include <string>

namespace by_virtual {

enum class Kind { still_life, oscillator, spaceship };

// What becomes of a seed.
struct Fate {
  Kind kind;
  int period = 0;    // Not for a still life.
  int distance = 0;  // Only for a spaceship: how far it moves in one period.
};

inline Fate still_life() {
  return {Kind::still_life};
}

inline Fate oscillator(int period) {
  return {Kind::oscillator, period};
}

inline Fate spaceship(int period, int distance) {
  return {Kind::spaceship, period, distance};
}

inline std::string describe(const Fate& fate) {
  switch (fate.kind) {
    case Kind::oscillator:
      return "an oscillator of period " + std::to_string(fate.period);
    case Kind::spaceship:
      return "a spaceship that moves " + std::to_string(fate.distance) + " in " +
             std::to_string(fate.period) + " ticks";
    default:
      return "a still life";
  }
}

// Whether the same cells are alive in the same places.
inline bool is_back_after(const Fate& fate, int ticks) {
  if (fate.kind == Kind::spaceship) {
    return ticks == 0;
  }
  return fate.kind == Kind::oscillator ? ticks % fate.period == 0 : true;
}

}  // namespace by_virtual
