#pragma once

#include <set>

#include "colour.hpp"

// The live cells around one position.
class Neighbours {
 public:
  void add(Colour colour) { colours_.insert(colour); }

  bool allow_survival() const { return colours_.size() == 2 || colours_.size() == 3; }
  bool allow_birth() const { return colours_.size() == 3; }

  bool are_mostly(Colour colour) const { return 2 * colours_.count(colour) > colours_.size(); }
  bool lack(Colour colour) const { return !colours_.contains(colour); }

 private:
  std::multiset<Colour> colours_;
};
