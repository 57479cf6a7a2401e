#include "kit/adapter.hpp"

#include "torus.hpp"

kit::Picture next_generation(const kit::Picture& now) {
  Grid cells(static_cast<std::size_t>(now.height()), Row(static_cast<std::size_t>(now.width())));
  for (const auto [row, column] : now.living()) {
    cells[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)] = 1;
  }
  std::string drawing;
  for (const auto& row : tick(cells)) {
    for (const auto cell : row) {
      drawing += cell == 1 ? 'O' : '.';
    }
    drawing += '\n';
  }
  return kit::Picture{drawing};
}
