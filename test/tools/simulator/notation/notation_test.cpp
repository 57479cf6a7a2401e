#include <gmock/gmock.h>

#include <map>

#include "life/support/picture.hpp"
#include "simulator/notation/file_text.hpp"
#include "simulator/notation/formats.hpp"
#include "simulator/notation/rule_text.hpp"
#include "simulator/printing.hpp"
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

std::string rule_in(const std::string& text) {
  const auto pattern = read_pattern(text, "file");
  return write_rule(pattern.rule, pattern.board);
}

Box box_in(const std::string& text) {
  return box_around(plane::runs_of(cells_in(text)));
}

Point corner_on(Board board, const std::string& text) {
  return box_around(runs_of(placed_on(board, read_pattern(text, "file")))).corner;
}

// A macrocell of one leaf, repeated in every quarter up to the level.
std::string tiled(const std::string& leaf, int level) {
  auto text = "[M2]\n" + leaf + "\n";
  for (int below = 1; below <= level - 3; ++below) {
    text += fmt::format("{0} {1} {1} {1} {1}\n", below + 3, below);
  }
  return text;
}

TEST(ARuleText, MayBeSpeltInAnyOfTheUsualWays) {
  for (const auto* text :
       {"B3/S23", "b3s23", "S23/B3", "23/3", "3/S23", "23/B3", "B3/23", "Life", " B3/S32 "}) {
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

TEST(ARuleText, IsToldWhatKindItIs) {
  const std::map<std::string, std::string> kinds{
      {"345/2/4", "Generations"},
      {"B2-a/S12", "non-totalistic"},
      {"B2/S34H", "hexagonal"},
      {"B2/S013V", "von Neumann"},
      {"B3/S23:K40*,20", "Klein"},
      {"B3/S23:T30+7,20", "shifted torus"},
      {"B3/S23:C9,9", "cross-surface"},
      {"B3/S23:S30", "sphere"},
      {"R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"}};
  for (const auto& [rule, kind] : kinds) {
    EXPECT_THAT(complaint_about("x = 1, y = 1, rule = " + rule + "\no!"), HasSubstr(kind));
  }
}

TEST(ARuleText, IsOfNoKindIfItIsOnlyAWord) {
  for (const std::string text : {"banana", "bassinet", "h", "gab", "a/b/c", "b3/s23x"}) {
    EXPECT_THAT(complaint_from([&] { read_rule(text); }), HasSubstr("not a known rule")) << text;
  }
}

TEST(ARuleText, MayEndInABoard) {
  EXPECT_EQ(read_universe("B3/S23:P30,20").board, (Board{.width = 30, .height = 20}));
  EXPECT_EQ(read_universe("life:t9").board, (Board{.width = 9, .height = 9, .wraps = true}));
  EXPECT_EQ(read_universe("23/3:T0,5").board, (Board{.height = 5, .wraps = true}));
  EXPECT_EQ(read_universe("B3/S23:P0,0").board, std::nullopt);
}

TEST(ABoardInAFile, HasTheHeadersBoxInItsMiddle) {
  EXPECT_EQ(box_in("x = 5, y = 3, rule = Life:P9,9\no!").corner, (Point{.y = -1, .x = -2}));
}

TEST(ABoardInAFile, IsFilledFromItsCornerIfTheHeaderIsTooLarge) {
  const auto pattern = read_pattern("x = 6, y = 1, rule = Life:T4,4\n6o!", "file");
  EXPECT_EQ(runs_of(pattern), (Runs{{.start = {.y = -2, .x = -2}, .length = 4}}));
  EXPECT_THAT(pattern.warnings, testing::ElementsAre(HasSubstr("left out 2 live cells")));
}

TEST(AChosenBoard, CentresWhatWasDrawnWithItsMargins) {
  EXPECT_EQ(corner_on({5, 3}, "O....\n.....\n....."), (Point{.y = -1, .x = -2}));
}

TEST(AChosenBoard, KeepsAPositionThatFitsAndCentresOneThatDoesNot) {
  EXPECT_EQ(corner_on({9, 9}, "#CXRLE Pos=2,4\n3o!"), (Point{.y = 4, .x = 2}));
  EXPECT_EQ(corner_on({9, 9}, "#CXRLE Pos=3,4\n3o!"), (Point{.y = 0, .x = -1}));
}

TEST(AChosenBoard, RefusesAPatternThatDoesNotFit) {
  EXPECT_THAT(complaint_from([] { corner_on({2, 9}, "3o!"); }), HasSubstr("3x1 and does not fit"));
}

TEST(Rle, JoinsRunsThatTouchAndCountsThatALineBreaks) {
  EXPECT_EQ(runs_of(read_pattern("x=0,y=0\noo1\n2o A!", "file")), (Runs{{.length = 15}}));
}

TEST(Rle, TakesTheOddStatesOfLifeHistoryForAlive) {
  EXPECT_EQ(cells_in("x=0,y=0,rule=LifeHistory\nABCDE!"), drawn("O.O.O"));
  EXPECT_THAT(complaint_about("x=0,y=0,rule=LifeHistory\nAF!"), HasSubstr("boundary"));
  EXPECT_THAT(complaint_about("x=0,y=0\nAB!"), HasSubstr("state 2"));
}

TEST(Rle, ReadsCountsAndEmptyRows) {
  EXPECT_EQ(cells_in("10bo3$2o!"), drawn("..........O . . OO"));
}

TEST(Rle, IgnoresCommentsWrongSizesAndProseAfterTheEnd) {
  EXPECT_EQ(cells_in("#C Look! $5\nx=0,y=0\n#C more\n 3o ! and so on\nto the end"), drawn("OOO"));
}

TEST(Rle, IsRefusedIfItHasNoEndAndLacksRows) {
  EXPECT_THAT(complaint_about("x = 3, y = 3\nbo$2bo$"), HasSubstr("has 2 of its 3 rows"));
  EXPECT_THAT(complaint_about("x = 3, y = 3, rule = B3/S23\n"), HasSubstr("only a header"));
  EXPECT_EQ(cells_in("x = 3, y = 3\n3o!"), drawn("OOO"));
}

TEST(Rle, IsNotJustAnyWordOfItsLetters) {
  for (const auto* word : {"bob", "boo\n", "A bob", "b"}) {
    EXPECT_THAT(complaint_about(word), HasSubstr("is not RLE")) << word;
  }
}

TEST(Rle, WarnsIfItHasEveryRowButNoEnd) {
  const auto warning_about = [](const char* text) {
    const auto warnings = read_pattern(text, "file").warnings;
    return warnings.empty() ? "none" : warnings.front();
  };
  EXPECT_THAT(warning_about("x = 3, y = 3\nbo$2bo$2o"), HasSubstr("may be cut short"));
  EXPECT_EQ(warning_about("x = 3, y = 3\nbo$2bo$3o!"), "none");
  EXPECT_EQ(warning_about("x = 0, y = 0\n!"), "none");
}

TEST(Rle, ReadsTheRuleFromTheHeader) {
  EXPECT_EQ(write_rule(read_pattern("x = 1, y = 1, rule = 23/36\no!", "file").rule), "B36/S23");
}

// Golly 3.3 finds the same rule in each.
TEST(Rle, FindsTheRuleAmongOtherText) {
  for (const std::string heading : {
           "#r23/36\nx = 1, y = 1",
           "#rB36/S23\nx = 1, y = 1",
           "#r\t23/36 is HighLife\nx = 1, y = 1",
           "x = 1, y = 1, rule = 36/S23",
           "x = 1, y = 1, rule = B36/S23 or HighLife",
           "x = 1, y = 1, rule = B36/S23, fps = 3",
           "x = 1, y = 1, h = 3, v = -4, rule = B36/S23",
       }) {
    EXPECT_EQ(rule_in(heading + "\no!"), "B36/S23") << heading;
  }
  EXPECT_EQ(rule_in("x = 1, y = 1, rule = B36/S23:T10,12, fps = 3\no!"), "B36/S23:T10,12");
  EXPECT_EQ(rule_in("x = 1, y = 1, skip = 10\no!"), "B3/S23");
}

TEST(Rle, TakesNeitherHalfARuleNorARemarkForARule) {
  EXPECT_EQ(rule_in("x = 1, y = 1, rule = B36 / S23 :T10, 12\no!"), "B36/S23:T10,12");
  EXPECT_EQ(rule_in("x = 1, y = 1, rule = B36/S23:T10, 12\no!"), "B36/S23:T10,12");
  EXPECT_EQ(rule_in("#r-pentomino\n#remark\no!"), "B3/S23");
  EXPECT_THAT(complaint_about("x = 1, y = 1, rule = B3 / S29\no!"), HasSubstr("'B3 / S29'"));
  EXPECT_THAT(complaint_about("x = 1, y = 1, rul = B36/S23\no!"), HasSubstr("expected 'rule'"));
  EXPECT_THAT(complaint_about("#rWireWorld\no!"), HasSubstr("'WireWorld'"));
}

TEST(AnyFormat, TakesARuleWithNoSpaceBeforeItAndTextAfterIt) {
  for (const auto* text : {"#r23/36 too\nO", "#Life 1.05\n#RB36/S23 too\n*",
                           "#Life 1.06\n#r23/36 too\n0 0", "[M2]\n#RB36/S23 too\n*$"}) {
    EXPECT_EQ(rule_in(text), "B36/S23") << text;
  }
}

TEST(Rle, KeepsItsPlaceOnThePlane) {
  const auto cells = life::moved(drawn(".O O."), -7, 3'000'000'000);
  EXPECT_EQ(cells_in(write_rle({plane::runs_of(cells)})), cells);
}

TEST(Rle, IsWrittenInShortLines) {
  const auto text = write_rle({plane::runs_of(
      cells_in("bobobobobobobobobobobobobobobobobobobobobobobobobobobobobobobobobobobobo!"))});
  EXPECT_THAT(text, testing::Not(testing::ContainsRegex("[^\n]{71}")));
}

TEST(Plaintext, TakesRaggedRowsAndAnEmptyLineAsADeadRow) {
  EXPECT_EQ(cells_in("!Name: Odd\n.O\n\n*..O"), drawn(".O . O..O"));
}

TEST(Plaintext, TakesALeadingSpaceAsADeadCell) {
  EXPECT_EQ(cells_in("!Name: Odd\n O\nO"), drawn(".O O"));
}

TEST(AHash, IsALiveCellInARow) {
  EXPECT_EQ(cells_in("##..\n##..\n...."), drawn("OO OO"));
  EXPECT_EQ(cells_in("##\n#"), drawn("OO O"));
  EXPECT_EQ(cells_in("# A glider\n.#.\n..#\n###"), drawn(".O. ..O OOO"));
  EXPECT_EQ(cells_in("!A vee\n# #\n #"), drawn("O.O .O"));
  EXPECT_EQ(cells_in("#Life 1.05\n#P 0 0\n##\n#P 1 1\n#"), drawn("OO .O"));
  EXPECT_EQ(cells_in("#.O\nO"), drawn("O.O O"));
}

TEST(AHash, BeginsACommentWhereCellsAreGivenOtherwise) {
  for (const std::string body : {"OO\n#\nO", "2o$o!", "0 0\n1 0\n0 1", "#P 0 0\n**\n*"}) {
    EXPECT_EQ(cells_in("#####\n# An L\n# ...\n#####\n" + body), drawn("OO O")) << body;
  }
}

TEST(AHash, IsRefusedWhereItCouldBeEither) {
  EXPECT_THAT(complaint_about("#####\n# An L\n#####\n##\n#."), HasSubstr("file:2: '#' is a live"));
  EXPECT_THAT(complaint_about("##.\n#.q"), HasSubstr("file:2: unexpected 'q'"));
}

TEST(TheKatasFormat, IsABoardOfItsSize) {
  for (const std::string heading : {"Generation 1:\n2 3\n", "2 3\n", "generation 1\n\n 2\t3\n\n"}) {
    const auto pattern = read_pattern(heading + "*..\n.**\n", "file");
    EXPECT_EQ(pattern.board, (Board{.width = 3, .height = 2})) << heading;
    EXPECT_EQ(generation_of(pattern), life::moved(drawn("O.. .OO"), -1, -1)) << heading;
  }
  EXPECT_EQ(cells_in("1 2\n##"), life::moved(drawn("OO"), 0, -1));
}

TEST(TheKatasFormat, MustHoldWhatItsSizeSays) {
  EXPECT_THAT(complaint_about("3 2\n*..\n.**"),
              HasSubstr("file:2: this row is 3 wide, but the size is 3 rows and 2 columns"));
  EXPECT_THAT(complaint_about("2 3\n*..\n.*"), HasSubstr("file:3: this row is 2 wide"));
  EXPECT_THAT(complaint_about("2 3\n*.."), HasSubstr("ends after 1 of its 2 rows"));
  EXPECT_THAT(complaint_about("1 1\n*\nGeneration 2:"), HasSubstr("file:3: there is more after"));
  EXPECT_THAT(complaint_about("1 3\n-*-"), HasSubstr("file:2: unexpected '-'"));
  for (const auto* text : {"Generation 1:", "Generation 1:\n*..", "0 3\n...", "1 1 1\n*"}) {
    EXPECT_THAT(complaint_about(text), HasSubstr("numbers of rows and columns")) << text;
  }
}

TEST(TheKatasFormat, DrawsTheLiveCellsAloneWhereThereIsNoBorder) {
  EXPECT_EQ(write_kata(read_pattern("5b2o$6bo!", "file")), "Generation 0:\n2 2\n**\n.*\n");
  EXPECT_EQ(write_kata(read_pattern("x=2,y=1,rule=Life:T0,3\n2o!", "file")),
            "Generation 0:\n3 2\n..\n**\n..\n");
  EXPECT_EQ(write_kata({}), "Generation 0:\n1 1\n.\n");
}

TEST(AnyFormat, TakesAnyLineEndingAndAByteOrderMark) {
  EXPECT_EQ(cells_in("\xEF\xBB\xBFx = 1, y = 2\r\no$\ro!"), drawn("O O"));
  EXPECT_EQ(cells_in("\xEF\xBB\xBFO\r\n\r\nO\rO"), drawn("O . O O"));
}

TEST(AnyFormat, MayBeInUtf16) {
  using namespace std::string_literals;
  EXPECT_EQ(cells_in("\xFF\xFEo\0$\0o\0"s), drawn("O O"));
  EXPECT_THAT(complaint_about("\xFF\xFEo\0\0\xD8"s), HasSubstr("UTF-16 is damaged"));
  EXPECT_EQ(cells_in("\xFE\xFF\0o\0$\0o"s), drawn("O O"));
}

TEST(AnyFormat, IsToldWithoutItsHeading) {
  for (const auto* text : {".A$2A!", ".o\noo", " *\n**", "#P 0 0\n.*\n**", "1 1\n1 0\n0 1"}) {
    EXPECT_EQ(cells_in(text), drawn(".O OO")) << text;
  }
}

TEST(Life105, JoinsBlocksThatOverlapAndReadsItsRule) {
  const std::string text = "#Life 1.05\n#D x\n#R 23/36\n#P 1 1\n**\n#P 0 0\n*\n.*";
  EXPECT_EQ(runs_of(read_pattern(text, "file")), plane::runs_of(drawn("O .OO")));
  EXPECT_EQ(write_rule(read_pattern(text, "file").rule), "B36/S23");
}

TEST(AnApgcode, SkipsColumnsAndStartsStrips) {
  EXPECT_EQ(cells_in("xq4_153"), drawn("OOO ..O .O"));
  EXPECT_EQ(cells_in("xp2_1w1x1yz1z2"), cells_in("o2bo3bo39bo6$o!"));
}

TEST(AnApgcode, MustSpellOutAllItsCells) {
  EXPECT_THAT(complaint_about("xs4_3"), HasSubstr("cut short"));
  EXPECT_THAT(complaint_about("yl144_1_16_afb5"), HasSubstr("only xs, xp and xq"));
}

TEST(AMacrocell, StandsWhereGollyPutsIt) {
  EXPECT_EQ(box_in("[M2]\n*$\n4 0 0 0 1").corner, (Point{.y = 1, .x = 0}));
  EXPECT_EQ(box_in("[M2]\n1 0 1 0 0\n2 0 0 0 1").corner, (Point{.y = 1, .x = 1}));
}

TEST(AMacrocell, IsReadWithoutBeingExpanded) {
  const auto pattern = read_pattern(tiled("*$", 62), "file");
  EXPECT_EQ(std::get<plane::Quadtree>(pattern.cells).nodes.size(), 61);
  EXPECT_THAT(complaint_from([&] { runs_of(pattern); }), HasSubstr("--engine hashlife"));
  EXPECT_EQ(cells_in(tiled("$", 62)), life::Generation{});
}

TEST(AMacrocell, MustBeATree) {
  EXPECT_THAT(complaint_about("[M2]\n*$\n5 1 0 0 0"), HasSubstr("file:3: node 1 is of level 3"));
  EXPECT_THAT(complaint_about("[M2]\n*********$"), HasSubstr("larger than 8 by 8"));
  EXPECT_THAT(complaint_about(tiled("*$", 63)), HasSubstr("level is 63"));
}

TEST(Gzip, MayComeInSeveralParts) {
  EXPECT_EQ(cells_in(packed("2o$") + packed("o!")), drawn("OO O"));
}

TEST(Gzip, IsRefusedIfDamaged) {
  auto bytes = packed("2o$o!");
  bytes.back() = 'x';
  EXPECT_THAT(complaint_about(bytes), HasSubstr("damaged"));
}

TEST(AnotherFormat, IsRefusedByName) {
  EXPECT_THAT(complaint_about("#MCell 4.20\n#L 3A"), HasSubstr("MCell"));
  EXPECT_THAT(complaint_about("PK\x03\x04"), HasSubstr("zip archive"));
  EXPECT_THAT(complaint_about("Dear\x1B Sir"), HasSubstr("'Dear? Sir' is not RLE"));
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
  EXPECT_THAT(complaint_about("#CXRLE Pos=1000000000000000,0\nbo!"), HasSubstr("largest coord"));
  EXPECT_THAT(complaint_about("#CXRLE Gen=9223372036854775808\no!"), HasSubstr("64 bits"));
  EXPECT_THAT(complaint_from([] { write_plaintext(read_pattern("o1000000000bo!", "file")); }),
              HasSubstr("--format rle"));
}

}  // namespace
}  // namespace notation
