#include <bitset>
#include <cstddef>
#include <string>

#include "tests/drawn.hpp"

namespace {

std::string drawing_of(const std::bitset<9>& cells) {
  const auto marks = cells.to_string('.', 'O');
  return "\n    " + marks.substr(0, 3) + "\n    " + marks.substr(3, 3) + "\n    " + marks.substr(6);
}

Cell fate_of(std::bitset<9> cells) {
  constexpr std::size_t centre = 4;
  const bool alive = cells.test(centre);
  const auto neighbours = cells.reset(centre).count();
  return neighbours == 3 || (alive && neighbours == 2) ? Cell::alive : Cell::dead;
}

TEST(EveryPatch, FollowsTheFourRules) {
  for (unsigned cells = 0; cells < 512; ++cells) {
    const auto drawing = drawing_of(cells);
    const auto expected = fate_of(cells);
    ASSERT_EQ(next_state(drawn(drawing)), expected)
        << "None of your tests shows this mistake. Add one for this patch, then mend the code:"
        << drawing;
  }
}

}  // namespace
