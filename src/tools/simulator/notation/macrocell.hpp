#pragma once

#include <memory>

#include "simulator/notation/reader.hpp"

namespace notation {

// Gives a Quadtree, so a file costs its nodes and not its cells.
std::unique_ptr<Reader> macrocell_reader();

}  // namespace notation
