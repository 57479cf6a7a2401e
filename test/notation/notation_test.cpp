#include <gmock/gmock.h>

#include "life/support/picture.hpp"
#include "notation/catalogue.hpp"
#include "notation/plaintext.hpp"
#include "notation/rle.hpp"
#include "notation/rule_text.hpp"
#include "support/error.hpp"

namespace notation {
namespace {

using life::drawn;
using testing::HasSubstr;

life::Generation cells_in(const std::string& text) {
  return generation_of(read_pattern(text, "file"));
}

template <typename Action>
std::string complaint_from(Action action) {
  try {
    action();
  } catch (const support::Error& error) {
    return error.what();
  }
  return "no complaint";
}

std::string complaint_about(const std::string& text) {
  return complaint_from([&] { cells_in(text); });
}

TEST(ARuleText, MayBeSpeltInAnyOfTheUsualWays) {
  for (const auto* text : {"B3/S23", "b3s23", "S23/B3", "23/3", "Life", " B3/S32 "}) {
    EXPECT_EQ(read_rule(text), life::Rule::conway()) << text;
  }
}

TEST(ARuleText, MayHaveAnEmptyList) {
  EXPECT_EQ(write_rule(read_rule("B2/S")), "B2/S");
  EXPECT_EQ(write_rule(read_rule("B234")), "B234/S");
}

TEST(ARuleText, IsRefusedByNameIfWeCannotRunIt) {
  for (const std::string text : {"B03/S23", "B3/S29", "345/2/4", "B2-a/S12", "B2/S34H", ""}) {
    EXPECT_THAT(complaint_from([&] { read_rule(text); }), HasSubstr("'" + text + "'"));
  }
}

TEST(Rle, ReadsCountsAndEmptyRows) {
  EXPECT_EQ(cells_in("10bo3$2o!"), drawn("..........O . . OO"));
}

TEST(Rle, IgnoresCommentsWrongSizesAndProseAfterTheEnd) {
  EXPECT_EQ(cells_in("#C Look! $5\nx=0,y=0\n#C more\n 3o ! and so on\nto the end"), drawn("OOO"));
}

TEST(Rle, ReadsTheRuleFromTheHeader) {
  EXPECT_EQ(write_rule(read_pattern("x = 1, y = 1, rule = 23/36\no!", "file").rule), "B36/S23");
}

TEST(Rle, KeepsItsPlaceOnThePlane) {
  const auto cells = life::moved(drawn(".O O."), -7, 3'000'000'000);
  EXPECT_EQ(cells_in(write_rle({runs_of(cells)})), cells);
}

TEST(Rle, IsWrittenInShortLines) {
  const auto text = write_rle({runs_of(
      cells_in("bobobobobobobobobobobobobobobobobobobobobobobobobobobobobobobobobobobobo!"))});
  EXPECT_THAT(text, testing::Not(testing::ContainsRegex("[^\n]{71}")));
}

TEST(Plaintext, TakesRaggedRowsAndAnEmptyLineAsADeadRow) {
  EXPECT_EQ(cells_in("!Name: Odd\n.O\n\n*..O"), drawn(".O . O..O"));
}

TEST(AnyFormat, TakesAnyLineEndingAndAByteOrderMark) {
  EXPECT_EQ(cells_in("\xEF\xBB\xBFx = 1, y = 2\r\no$\ro!"), drawn("O O"));
  EXPECT_EQ(cells_in("\xEF\xBB\xBFO\r\n\r\nO\rO"), drawn("O . O O"));
}

TEST(AnyFormat, ReadsBackWhatWasWritten) {
  for (const auto& entry : catalogue()) {
    const Pattern pattern{runs_of(cells_in(std::string{entry.rle})), read_rule("B36/S23")};
    for (const auto& text : {write_rle(pattern), write_plaintext(pattern)}) {
      EXPECT_THAT(read_pattern(text, "file"),
                  testing::FieldsAre(pattern.cells, pattern.rule, std::nullopt, 0, testing::_, 0))
          << text;
    }
  }
}

TEST(AMalformedFile, GetsItsNameLineAndCause) {
  EXPECT_THAT(complaint_about("x = 1, y = 1\no$\noq!"), HasSubstr("file:3: unexpected 'q'"));
  EXPECT_THAT(complaint_about("O.\n.0"), HasSubstr("file:2: unexpected '0' in column 2"));
  EXPECT_THAT(complaint_about("#C\nx = a, y = 1"), HasSubstr("file:2: expected a number"));
  EXPECT_THAT(complaint_about("2o$\n12"), HasSubstr("file:2: it ends in the middle of a run"));
  EXPECT_THAT(complaint_about(""), HasSubstr("file: there is no pattern"));
}

TEST(TooMuch, IsRefusedBeforeItIsMade) {
  EXPECT_THAT(complaint_about("99999999999o!"), HasSubstr("live cells"));
  EXPECT_THAT(complaint_about("99999999999999999999999bo!"), HasSubstr("largest coordinate"));
  EXPECT_THAT(complaint_from([] { write_picture(cells_in("o1000000000bo!")); }),
              HasSubstr("--format rle"));
}

}  // namespace
}  // namespace notation
