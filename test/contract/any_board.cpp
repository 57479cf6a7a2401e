#include "kit/contract/fixed_board.hpp"

// Each of the project's designs plays on a board of any size.
std::optional<design::Board> contract::fixed_board() {
  return std::nullopt;
}
