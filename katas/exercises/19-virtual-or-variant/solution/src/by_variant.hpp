#pragma once

#include <memory>
#include <string>
#include <utility>
#include <variant>

namespace by_variant {

struct StillLife {
  bool operator==(const StillLife&) const = default;
};

struct Oscillator {
  int period;

  bool operator==(const Oscillator&) const = default;
};

struct Spaceship {
  int period;
  int distance;

  bool operator==(const Spaceship&) const = default;
};

struct Predecessor;

// What becomes of a seed.
using Fate = std::variant<StillLife, Oscillator, Spaceship, Predecessor>;

struct Predecessor {
  int ticks;
  std::shared_ptr<const Fate> later;  // A Fate cannot hold another directly: it would have no size.
};

// `= default` would compare the pointers, and not the fates.
inline bool operator==(const Predecessor& one, const Predecessor& other) {
  return one.ticks == other.ticks && *one.later == *other.later;
}

inline Fate still_life() {
  return StillLife{};
}

inline Fate oscillator(int period) {
  return Oscillator{period};
}

inline Fate spaceship(int period, int distance) {
  return Spaceship{period, distance};
}

inline Fate predecessor(int ticks, Fate later) {
  return Predecessor{ticks, std::make_shared<Fate>(std::move(later))};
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
  std::string operator()(const Predecessor& kind) const {
    return "after " + std::to_string(kind.ticks) + " ticks, " + std::visit(*this, *kind.later);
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
  bool operator()(const Predecessor& /*kind*/) const { return ticks == 0; }
};

// Whether the same cells are alive in the same places.
inline bool is_back_after(const Fate& fate, int ticks) {
  return std::visit(IsBackAfter{ticks}, fate);
}

}  // namespace by_variant
