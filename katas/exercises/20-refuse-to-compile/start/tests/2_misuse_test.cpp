// Mistakes that must not compile. This file is yours: add a test for each line of the table.
#include <gtest/gtest.h>

#include "constant.hpp"
#include "position.hpp"
#include "rule.hpp"

// True if the line in the braces would compile for these types. The line is never run.
template <typename First, typename Second>
concept can_make_position = requires(First first, Second second) { Position{first, second}; };

// The extra brackets keep the comma from splitting the macro's argument.
TEST(APosition, RefusesAColumnBeforeARow) {
  EXPECT_TRUE((can_make_position<Row, Column>));
  EXPECT_FALSE((can_make_position<Column, Row>));
}
