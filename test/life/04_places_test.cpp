#include <gmock/gmock.h>

#include <type_traits>

#include "life/coordinate.hpp"
#include "life/position.hpp"
#include "life/support/picture.hpp"

namespace life {
namespace {

template <typename Left, typename Right>
concept Addable = requires(Left left, Right right) { left + right; };

template <typename Left, typename Right>
concept Subtractable = requires(Left left, Right right) { left - right; };

static_assert(Subtractable<Row, Row>);
static_assert(!Subtractable<Row, Column>);
static_assert(!Addable<Row, Row>);
static_assert(std::is_constructible_v<Position, Row, Column>);
static_assert(!std::is_constructible_v<Position, Column, Row>);
static_assert(!std::is_constructible_v<Position, int, int>);

TEST(TwoRows, AreADistanceApart) {
  EXPECT_EQ(Row{7} - Row{4}, Distance{3});
  EXPECT_EQ(Row{4} - Row{7}, Distance{-3});
}

}  // namespace
}  // namespace life
