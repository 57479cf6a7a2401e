#pragma once

#include "life/generation.hpp"
#include "simulator/plane/board.hpp"

// The kata knows only the endless plane. A board is what is done before and after it counts.
namespace plane {

// On a torus, the cells at each edge show again just beyond the opposite one.
life::Generation with_images(const life::Generation& cells, Board board);

bool holds(Board board, life::Position position);
life::Generation cropped(const life::Generation& cells, Board board);

}  // namespace plane
