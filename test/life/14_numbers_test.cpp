#include <gtest/gtest.h>

#include <cstdint>
#include <string>

#include "life/position.hpp"

namespace life {
namespace {

std::string as_text(std::int64_t number) {
  return std::to_string(number);
}

TEST(APosition, RevealsItsRowAndThenItsColumnToAReader) {
  const auto as_pair = [](std::int64_t row, std::int64_t column) {
    return as_text(row) + ", " + as_text(column);
  };
  EXPECT_EQ(Position(Row{5}, Column{-8}).reveal_to(as_pair), "5, -8");
}

}  // namespace
}  // namespace life
