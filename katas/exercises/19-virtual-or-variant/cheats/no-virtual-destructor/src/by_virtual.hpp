#pragma once

#include <memory>
#include <string>

namespace by_virtual {

class Behaviour {
 public:
  virtual std::string description() const = 0;

  // Whether the same cells are alive in the same places.
  virtual bool is_back_after(int ticks) const = 0;
};

// What becomes of a seed.
using Fate = std::shared_ptr<const Behaviour>;

class StillLife : public Behaviour {
 public:
  std::string description() const override { return "a still life"; }
  bool is_back_after(int /*ticks*/) const override { return true; }
};

class Oscillator : public Behaviour {
 public:
  explicit Oscillator(int period) : period_{period} {}

  std::string description() const override {
    return "an oscillator of period " + std::to_string(period_);
  }
  bool is_back_after(int ticks) const override { return ticks % period_ == 0; }

 private:
  int period_;
};

class Spaceship : public Behaviour {
 public:
  Spaceship(int period, int distance) : period_{period}, distance_{distance} {}

  std::string description() const override {
    return "a spaceship that moves " + std::to_string(distance_) + " in " +
           std::to_string(period_) + " ticks";
  }
  bool is_back_after(int ticks) const override { return ticks == 0; }

 private:
  int period_;
  int distance_;
};

inline Fate still_life() {
  return std::make_unique<StillLife>();
}

inline Fate oscillator(int period) {
  return std::make_unique<Oscillator>(period);
}

inline Fate spaceship(int period, int distance) {
  return std::make_unique<Spaceship>(period, distance);
}

inline std::string describe(const Fate& fate) {
  return fate->description();
}

inline bool is_back_after(const Fate& fate, int ticks) {
  return fate->is_back_after(ticks);
}

}  // namespace by_virtual
