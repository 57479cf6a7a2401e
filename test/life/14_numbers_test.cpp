#include <gtest/gtest.h>

#include <cstdint>
#include <string>

#include "life/neighbour_count.hpp"

namespace life {
namespace {

std::string as_text(std::int64_t number) {
  return std::to_string(number);
}

TEST(ANeighbourCount, RevealsItsNumberToAReader) {
  EXPECT_EQ(NeighbourCount{3}.reveal_to(as_text), "3");
}

}  // namespace
}  // namespace life
