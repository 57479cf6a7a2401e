#include <fmt/core.h>

#include <algorithm>
#include <iostream>

#include "simulator/command/watch/lenia_scene.hpp"
#include "simulator/command/watch/watch.hpp"
#include "simulator/lenia/seed.hpp"

namespace commands {

void run_lenia(const LeniaOptions& options) {
  const auto seed = lenia::load_seed(options.seed);
  const int roomy_size = std::clamp(2 * seed.width, 64, lenia::largest_size);
  LeniaScene scene{place(seed, options.size.value_or(roomy_size))};
  scene.skip(options.timing.from);
  if (options.format == "json") {
    scene.skip(options.timing.generations.value_or(100));
    std::cout << fmt::format("{{\"step\":{},\"mass\":{:.6f}}}\n", scene.generation(), scene.mass());
  } else if (!options.picture.output.empty()) {
    auto shot = shot_for(options.picture, options.timing);
    shot.window = options.picture.window.value_or(scene.board());
    draw(scene, shot, options.picture.output);
  } else {
    play(scene, options.timing);
  }
}

}  // namespace commands
