#pragma once

#include "simulator/lenia/world.hpp"

namespace lenia {

// One step of time. As in Life, every cell is judged on the old world.
World tick(const World& world);

}  // namespace lenia
