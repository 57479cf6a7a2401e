#pragma once

#include <ostream>
#include <set>
#include <string>

#include "generation.hpp"
#include "kit/picture.hpp"

// 'O' is alive, '.' is dead, and white space separates the rows.
inline Generation drawn(const std::string& drawing) {
  const kit::Picture picture{drawing};
  std::set<Position> living;
  for (const auto [row, column] : picture.living()) {
    living.insert({row, column});
  }
  return Generation{living};
}

inline void PrintTo(const Generation& generation, std::ostream* out) {
  std::set<kit::Spot> living;
  for (const auto [row, column] : generation) {
    living.insert({row, column});
  }
  PrintTo(kit::Picture{living}, out);
}
