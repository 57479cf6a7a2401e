// Mistakes that must not compile. Each stands beside the nearest line that must.
#include <gtest/gtest.h>

#include <stdexcept>

#include "constant.hpp"
#include "position.hpp"
#include "rule.hpp"

template <typename First, typename Second>
concept can_make_position = requires(First first, Second second) { Position{first, second}; };

template <typename Left, typename Right>
concept can_order = requires(Left left, Right right) { left < right; };

template <typename Left, typename Right>
concept can_add = requires(Left left, Right right) { left + right; };

template <typename First, typename Second>
concept can_ask_the_rule = requires(First first, Second second) { lives_next(first, second); };

TEST(APosition, RefusesAColumnBeforeARow) {
  EXPECT_TRUE((can_make_position<Row, Column>));
  EXPECT_FALSE((can_make_position<Column, Row>));
}

TEST(APosition, RefusesBareNumbers) {
  EXPECT_FALSE((can_make_position<int, int>));
}

TEST(ARow, IsComparedOnlyWithARow) {
  EXPECT_TRUE((can_order<Row, Row>));
  EXPECT_FALSE((can_order<Row, Column>));
}

TEST(ARow, MovesOnlyByRows) {
  EXPECT_TRUE((can_add<Row, Rows>));
  EXPECT_FALSE((can_add<Row, Row>));
  EXPECT_FALSE((can_add<Row, Columns>));
}

TEST(TheRule, RefusesSwappedArguments) {
  EXPECT_TRUE((can_ask_the_rule<bool, Neighbours>));
  EXPECT_FALSE((can_ask_the_rule<Neighbours, bool>));
}

TEST(TheRule, RefusesANumberInPlaceOfABool) {
  EXPECT_FALSE((can_ask_the_rule<int, Neighbours>));
}

TEST(AnImpossibleCount, DoesNotCompileAsAConstant) {
  EXPECT_FALSE((can_be_constant<Neighbours, -1>));
  EXPECT_TRUE((can_be_constant<Neighbours, 0>));
  EXPECT_TRUE((can_be_constant<Neighbours, 8>));
  EXPECT_FALSE((can_be_constant<Neighbours, 9>));
}

TEST(AnImpossibleCount, ThrowsWhileTheProgramRuns) {
  EXPECT_THROW(Neighbours{9}, std::out_of_range);
}
