#pragma once

#include <map>

#include "colour.hpp"
#include "position.hpp"

// The live cells at one moment, each a position and a colour.
class Generation {
 public:
  void add(Position position, Colour colour) { living_.emplace(position, colour); }

  bool is_alive(Position position) const { return living_.contains(position); }
  Colour colour_at(Position position) const { return living_.at(position); }

  auto begin() const { return living_.begin(); }
  auto end() const { return living_.end(); }

 private:
  std::map<Position, Colour> living_;
};
