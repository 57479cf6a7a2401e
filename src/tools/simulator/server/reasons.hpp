#pragma once

#include <string>
#include <vector>

#include "life/cell.hpp"
#include "life/rule.hpp"
#include "simulator/plane/pattern.hpp"

// What the teaching view says. The kata's Generation, Cell and Rule decide; this finds the words.
namespace canvas {

struct Reason {
  std::string change;  // "born", "survives", "dies" or "none".
  std::string name;
  std::string text;
};

Reason reason_for(life::Cell cell, int neighbours, const life::Rule& rule);

struct Situation {
  plane::Point point;
  bool is_alive = false;
  int neighbours = 0;
};

// Every cell of the board that is alive or has a live neighbour, in reading order.
std::vector<Situation> situations_in(const plane::Pattern& pattern);

}  // namespace canvas
