#include "kit/adapter.hpp"

#include "life.hpp"

kit::Picture next_generation(const kit::Picture& now) {
  World world;
  world.with([&](Cells& cells) {
    for (const auto [row, column] : now.living()) {
      cells[{row, column}].with([](bool& alive, int) { alive = true; });
    }
  });
  tick(world);
  std::set<kit::Spot> spots;
  world.with([&](Cells& cells) {
    for (auto& entry : cells) {
      entry.second.with([&](bool alive, int) {
        if (alive) {
          entry.first.with([&](int row, int column) { spots.insert({row, column}); });
        }
      });
    }
  });
  return kit::Picture{spots};
}
