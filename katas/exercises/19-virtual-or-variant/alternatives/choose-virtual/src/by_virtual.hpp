#pragma once

#include <memory>
#include <string>
#include <utility>

namespace by_virtual {

class Behaviour {
 public:
  virtual ~Behaviour() = default;

  virtual std::string description() const = 0;

  // Whether the same cells are alive in the same places.
  virtual bool is_back_after(int ticks) const = 0;
};

// What becomes of a seed.
class Fate {
 public:
  explicit Fate(std::shared_ptr<const Behaviour> behaviour) : behaviour_{std::move(behaviour)} {}

  friend std::string describe(const Fate& fate);
  friend bool is_back_after(const Fate& fate, int ticks);

 private:
  std::shared_ptr<const Behaviour> behaviour_;  // It never changes, so copies can share it.
};

inline std::string describe(const Fate& fate) {
  return fate.behaviour_->description();
}

inline bool is_back_after(const Fate& fate, int ticks) {
  return fate.behaviour_->is_back_after(ticks);
}

// A description names the kind and all its numbers, and every kind already has one.
inline bool operator==(const Fate& one, const Fate& other) {
  return describe(one) == describe(other);
}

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

class Predecessor : public Behaviour {
 public:
  Predecessor(int ticks, Fate later) : ticks_{ticks}, later_{std::move(later)} {}

  std::string description() const override {
    return "after " + std::to_string(ticks_) + " ticks, " + describe(later_);
  }
  bool is_back_after(int ticks) const override { return ticks == 0; }

 private:
  int ticks_;
  Fate later_;
};

inline Fate still_life() {
  return Fate{std::make_shared<StillLife>()};
}

inline Fate oscillator(int period) {
  return Fate{std::make_shared<Oscillator>(period)};
}

inline Fate spaceship(int period, int distance) {
  return Fate{std::make_shared<Spaceship>(period, distance)};
}

inline Fate predecessor(int ticks, Fate later) {
  return Fate{std::make_shared<Predecessor>(ticks, std::move(later))};
}

}  // namespace by_virtual
