#include "life/support/picture.hpp"

#include <gtest/gtest.h>

namespace life {
namespace {

using testing::PrintToString;

TEST(AFailure, DrawsAGenerationAndSaysWhereItIs) {
  EXPECT_EQ(PrintToString(drawn(".... ..O. ..OO")),
            "3 alive, drawn from row 1, column 2\n"
            "      O.\n"
            "      OO");
}

TEST(AFailure, SaysWhenNothingIsAlive) {
  EXPECT_EQ(PrintToString(Generation{}), "0 alive");
}

TEST(AFailure, WritesACountAsATestWould) {
  EXPECT_EQ(PrintToString(3_neighbours), "3_neighbours");
}

TEST(AFailure, ListsCellsThatAreTooFarApartToDraw) {
  EXPECT_EQ(PrintToString(drawn("O" + std::string(999, '.') + "O")),
            "2 alive, too far apart to draw: (0, 0) (0, 1000)");
}

}  // namespace
}  // namespace life
