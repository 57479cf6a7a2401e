#pragma once

#include <string>
#include <variant>

namespace by_variant {

struct StillLife {};

struct Oscillator {
  int period;
};

struct Spaceship {
  int period;
  int distance;
};

// What becomes of a seed.
using Fate = std::variant<StillLife, Oscillator, Spaceship>;

inline Fate still_life() {
  return StillLife{};
}

inline Fate oscillator(int period) {
  return Oscillator{period};
}

inline Fate spaceship(int period, int distance) {
  return Spaceship{period, distance};
}

struct Description {
  std::string operator()(const StillLife& /*kind*/) const { return "a still life"; }
  std::string operator()(const Oscillator& kind) const {
    return "an oscillator of period " + std::to_string(kind.period);
  }
  std::string operator()(const Spaceship& kind) const {
    return "a spaceship that moves " + std::to_string(kind.distance) + " in " +
           std::to_string(kind.period) + " ticks";
  }
};

inline std::string describe(const Fate& fate) {
  return std::visit(Description{}, fate);
}

struct IsBackAfter {
  int ticks;

  bool operator()(const StillLife& /*kind*/) const { return true; }
  bool operator()(const Oscillator& kind) const { return ticks % kind.period == 0; }
  bool operator()(const Spaceship& /*kind*/) const { return ticks == 0; }
};

// Whether the same cells are alive in the same places.
inline bool is_back_after(const Fate& fate, int ticks) {
  return std::visit(IsBackAfter{ticks}, fate);
}

}  // namespace by_variant
