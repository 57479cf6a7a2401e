#include <gtest/gtest.h>

#include <cstdint>
#include <string>

#include "life/generation.hpp"
#include "life/position.hpp"
#include "life/support/picture.hpp"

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

TEST(AGeneration, SaysItsPopulation) {
  EXPECT_EQ(Generation{}.population(), Population{0});
  EXPECT_EQ(drawn(".O. ..O OOO").population(), Population{5});
}

}  // namespace
}  // namespace life
