#pragma once

#include <memory>

#include "simulator/displays/scene.hpp"
#include "simulator/engines/engine.hpp"
#include "simulator/lenia/world.hpp"

namespace displays {

// Each begins `from` ticks after what it is given.
std::unique_ptr<MovingScene> life_scene(const plane::Pattern& pattern, engines::Plan plan,
                                        std::int64_t from);
std::unique_ptr<MovingScene> lenia_scene(lenia::World world, std::int64_t from);

}  // namespace displays
