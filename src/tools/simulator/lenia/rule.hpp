#pragma once

#include <algorithm>
#include <cmath>

namespace lenia {

// How crowded a cell is: the weighted mean of its neighbourhood, from 0 to 1.
struct Potential {
  float mean;
};

// A cell grows when its potential is near the ideal, and fades otherwise.
class Rule {
 public:
  // Growth, from -1 to 1, by how many tolerances the potential is off the ideal.
  using Curve = float (*)(float miss);

  static float smooth(float miss) {
    const float arch = std::max(0.0F, 1 - (miss * miss / 9));
    return (2 * (arch * arch) * (arch * arch)) - 1;
  }

  static float all_or_nothing(float miss) { return std::abs(miss) <= 1 ? 1 : -1; }

  static Rule glider() { return {smooth, Potential{0.15F}, 0.015F, 10}; }
  static Rule pulser() { return {smooth, Potential{0.36F}, 0.08F, 10}; }

  Rule(Curve curve, Potential ideal, float tolerance, int steps_to_fill)
      : curve_(curve),
        ideal_(ideal),
        tolerance_(tolerance),
        time_step_(1 / static_cast<float>(steps_to_fill)) {}

  float growth_at(Potential potential) const {
    return time_step_ * curve_((potential.mean - ideal_.mean) / tolerance_);
  }

 private:
  Curve curve_;
  Potential ideal_;
  float tolerance_;
  float time_step_;
};

}  // namespace lenia
