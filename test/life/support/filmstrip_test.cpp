#include "life/support/filmstrip.hpp"

#include <gmock/gmock.h>

namespace life {
namespace {

TEST(AFilmstrip, FailsAtTheFirstWrongFrameAndDrawsBothBoards) {
  const auto result = evolves_as_drawn(R"(
      OO   OO
      O.   OO

      OO
      .O
  )");
  EXPECT_FALSE(result);
  EXPECT_STREQ(result.message(),
               "generation 2 should have 3 alive, drawn from row 0, column 0\n"
               "      OO\n"
               "      .O\n"
               "but has 4 alive, drawn from row 0, column 0\n"
               "      OO\n"
               "      OO\n");
}

TEST(AFilmstrip, FailsWhenThereIsNothingToCompare) {
  EXPECT_FALSE(evolves_as_drawn("OOO"));
}

}  // namespace
}  // namespace life
