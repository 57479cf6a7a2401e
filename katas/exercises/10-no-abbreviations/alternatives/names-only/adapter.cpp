#include "kit/adapter.hpp"

#include "life.hpp"

kit::Picture next_generation(const kit::Picture& now) {
  const Size size{static_cast<std::size_t>(now.height()), static_cast<std::size_t>(now.width())};
  Grid cells(size.height * size.width);
  for (const auto [row, column] : now.living()) {
    cells[index_of(size, static_cast<std::size_t>(row), static_cast<std::size_t>(column))] = alive;
  }
  std::string drawing;
  std::size_t drawn = 0;
  for (const int cell : tick(size, cells)) {
    drawing += cell == alive ? "O" : ".";
    drawing += ++drawn % size.width == 0 ? "\n" : "";
  }
  return kit::Picture{drawing};
}
