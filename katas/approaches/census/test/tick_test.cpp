#include "tick.hpp"

#include <gmock/gmock.h>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "census.hpp"

namespace census {
inline namespace {

using testing::ElementsAre;

// GoogleTest shows a position with this. It looks in `census`, hence the inline namespace.
void PrintTo(Position position, std::ostream* out) {
  position.reveal_to([&](auto row, auto column) { *out << '(' << row << ", " << column << ')'; });
}

Position place(std::int64_t row, std::int64_t column) {
  return {Row{row}, Column{column}};
}

// 'O' is alive, and the first mark is at row 0, column 0.
Generation drawn(std::initializer_list<std::string_view> rows) {
  std::vector<Position> living;
  for (int row = 0; const auto marks : rows) {
    for (int column = 0; const char mark : marks) {
      if (mark == 'O') {
        living.push_back(place(row, column));
      }
      ++column;
    }
    ++row;
  }
  return Generation{living};
}

std::vector<Position> listed(const Generation& generation) {
  return {generation.begin(), generation.end()};
}

// What a tick makes of this centre with 0, 1 and so on up to 8 live neighbours.
std::string fates_of(char centre) {
  std::string fates;
  for (std::size_t neighbours = 0; neighbours <= 8; ++neighbours) {
    const auto ring = std::string(neighbours, 'O') + std::string(8 - neighbours, '.');
    const auto seed =
        drawn({ring.substr(0, 3), std::string{ring[3], centre, ring[4]}, ring.substr(5)});
    fates += tick(seed).at(place(1, 1)).is_alive() ? 'O' : '.';
  }
  return fates;
}

TEST(ALiveCell, SurvivesWithTwoOrThreeNeighbours) {
  EXPECT_EQ(fates_of('O'), "..OO.....");
}

TEST(ADeadCell, IsBornWithThreeNeighbours) {
  EXPECT_EQ(fates_of('.'), "...O.....");
}

TEST(AGlider, MovesOneDownAndOneRightInFourTicks) {
  const auto glider = drawn({".O.", "..O", "OOO"});
  EXPECT_EQ(tick(tick(tick(tick(glider)))), drawn({"....", "..O.", "...O", ".OOO"}));
}

TEST(ABlinker, TurnsOverTheEdgeOfItsPictureAndIsListedInReadingOrder) {
  EXPECT_THAT(listed(tick(drawn({"OOO"}))), ElementsAre(place(-1, 1), place(0, 1), place(1, 1)));
}

TEST(ARuleWithSurvivalAtZero, KeepsALoneCell) {
  const Rule hermits{Birth{3_neighbours}, Survival{0_neighbours}};
  EXPECT_EQ(tick(drawn({"O"}), hermits), drawn({"O"}));
}

TEST(ACensus, CountsTheLiveNeighboursInAndBesideAGeneration) {
  const Census taken{drawn({"O.O"})};
  const std::map entries(taken.begin(), taken.end());
  ASSERT_EQ(entries.size(), 15U);
  EXPECT_EQ(entries.at(place(0, -1)), Situation(Cell::dead(), 1_neighbours));
  EXPECT_EQ(entries.at(place(0, 0)), Situation(Cell::alive(), 0_neighbours));
  EXPECT_EQ(entries.at(place(0, 1)), Situation(Cell::dead(), 2_neighbours));
}

TEST(AGeneration, HoldsEachPositionOnceInReadingOrder) {
  const Generation generation{place(1, 0), place(0, 5), place(1, 0)};
  EXPECT_THAT(listed(generation), ElementsAre(place(0, 5), place(1, 0)));
}

}  // namespace
}  // namespace census
