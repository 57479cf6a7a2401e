#include "kit/adapter.hpp"

#include "life.hpp"

kit::Picture next_generation(const kit::Picture& now) {
  const auto seed = [&](Position position) {
    return now.is_alive(position.row, position.column) ? alive : dead;
  };
  const auto next = tick(Torus{now.height(), now.width(), seed});
  std::string drawing;
  for (int row = 0; row < now.height(); ++row) {
    for (int column = 0; column < now.width(); ++column) {
      drawing += next.at({row, column}) == alive ? 'O' : '.';
    }
    drawing += '\n';
  }
  return kit::Picture{drawing};
}
