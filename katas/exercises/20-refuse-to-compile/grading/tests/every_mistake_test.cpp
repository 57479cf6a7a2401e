#include <gtest/gtest.h>

#include <stdexcept>
#include <type_traits>

#include "box.hpp"
#include "position.hpp"
#include "rule.hpp"

template <typename First, typename Second>
concept makes_a_position = requires(First first, Second second) { Position{first, second}; };

template <typename Left, typename Right>
concept compares = requires(Left left, Right right) { left < right; } ||
                   requires(Left left, Right right) { left == right; };

template <typename Left, typename Right>
concept adds = requires(Left left, Right right) { left + right; };

template <typename First, typename Second>
concept suits_lives_next = requires(First first, Second second) { lives_next(first, second); };

template <int number>
concept is_a_constant_count =
    requires { typename std::bool_constant<(static_cast<void>(Neighbours{number}), true)>; };

TEST(TheTable, Line1RefusesAColumnBeforeARow) {
  EXPECT_FALSE((makes_a_position<Column, Row>));
}

TEST(TheTable, Line2RefusesBareNumbers) {
  EXPECT_FALSE((makes_a_position<int, Column> || makes_a_position<Row, int>));
}

TEST(TheTable, Line3RefusesToCompareARowWithAColumn) {
  EXPECT_FALSE((compares<Row, Column> || compares<Column, Row>));
}

TEST(TheTable, Line4RefusesToAddTwoPlaces) {
  EXPECT_FALSE((adds<Row, Row> || adds<Column, Column>));
}

TEST(TheTable, Line5RefusesADistanceInTheOtherDirection) {
  EXPECT_FALSE((adds<Row, Columns> || adds<Column, Rows>));
}

TEST(TheTable, Line6RefusesSwappedArguments) {
  EXPECT_FALSE((suits_lives_next<Neighbours, bool>));
}

TEST(TheTable, Line7RefusesANumberInPlaceOfABool) {
  EXPECT_FALSE((suits_lives_next<int, Neighbours>));
}

TEST(TheTable, Line8RefusesAnImpossibleCount) {
  EXPECT_TRUE(is_a_constant_count<0> && is_a_constant_count<8>);
  EXPECT_FALSE(is_a_constant_count<-1> || is_a_constant_count<9>);
  EXPECT_THROW(Neighbours{9}, std::out_of_range);
}

TEST(ABoxThatIsNotSquare, EndsAtItsLastColumn) {
  const Box box{{Row{0}, Column{0}}, {Row{1}, Column{5}}};

  EXPECT_TRUE(box.contains({Row{1}, Column{5}}));
  EXPECT_FALSE(box.contains({Row{1}, Column{6}}));
}
