#include "kit/adapter.hpp"

#include "life.hpp"

kit::Picture next_generation(const kit::Picture& now) {
  const Cfg size{static_cast<Idx>(now.height()), static_cast<Idx>(now.width())};
  Buf cells(size.h * size.w);
  for (const auto [row, column] : now.living()) {
    cells[idx(size, static_cast<Idx>(row), static_cast<Idx>(column))] = 1;
  }
  std::string drawing;
  Idx drawn = 0;
  for (const int cell : calc_nxt_gen(size, cells)) {
    drawing += cell == 1 ? "O" : ".";
    drawing += ++drawn % size.w == 0 ? "\n" : "";
  }
  return kit::Picture{drawing};
}
