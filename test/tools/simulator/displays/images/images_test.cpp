#include "simulator/displays/shell.hpp"

namespace {

using project::IsAnExitWith;
using support::read_file;
using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

using LifeRender = InAShell;

TEST_F(LifeRender, DrawsEachGenerationInOneWindow) {
  EXPECT_THAT(type("life render blinker --generations 1").output,
              AllOf(StartsWith("<svg "), HasSubstr(R"(d="M1 2h3v1h-3z")"),
                    HasSubstr(R"(d="M2 1h1v1h-1zM2 2h1v1h-1zM2 3h1v1h-1z")")));
}

TEST_F(LifeRender, SkipsGenerations) {
  EXPECT_EQ(type("life render glider --from 3 -n 9 --every 4 | grep -o 'generation [0-9]*'").output,
            "generation 3\ngeneration 7\ngeneration 11\n");
}

TEST_F(LifeRender, TakesTheFormatFromTheNameOrTheOption) {
  ASSERT_THAT(type("life render toad -n 1 -o 'a toad.GIF'"), IsAnExitWith(0));
  EXPECT_THAT(read_file(folder / "a toad.GIF"), StartsWith("GIF89a"));
  EXPECT_EQ(type("life render toad -n 1 --format gif").output, read_file(folder / "a toad.GIF"));
}

TEST_F(LifeRender, DoesNotGuessAFormat) {
  expect_refusal("life render toad -o toad.png", ".svg or .gif");
  expect_refusal("life render toad -o toad.svg --format gif", "gif format");
  expect_refusal("life lenia glider -o glider.png", "end in .gif");
}

TEST_F(LifeRender, RefusesAHugePictureAndOffersAWindow) {
  support::write_file(folder / "far.rle", "o1000000000bo!");
  expect_refusal("life render far.rle", "--window 0,0,80,60");
  EXPECT_THAT(type("life render far.rle --window 0,0,80,60").output, HasSubstr("M0 0h1v1h-1z"));
}

TEST_F(LifeRender, RefusesTooManyFramesBeforeComputingAny) {
  expect_refusal("life render acorn --generations 9223372036854775807", "--every");
}

TEST_F(LifeRender, LeavesAnOldFileAloneIfTheNewOneCannotBeWritten) {
  support::write_file(folder / "gun.gif", "old");
  expect_refusal("trap '' XFSZ; ulimit -f 1; life render gosper-glider-gun -n 5 -o gun.gif",
                 "cannot write gun.gif");
  EXPECT_EQ(type("ls -A; cat gun.gif").output, "gun.gif\nold");
}

TEST_F(LifeRender, DoesNotReplaceAPipeOrALink) {
  expect_refusal("mkfifo pipe.svg; life render toad -o pipe.svg", "not an ordinary file");
  EXPECT_THAT(
      type("touch old.svg; ln -s old.svg link.svg; life render toad -o link.svg; cat old.svg")
          .output,
      StartsWith("<svg "));
}

TEST(TheCommittedPictures, AreWhatTheScriptMakesNow) {
  const auto committed = project::root() / "docs/pictures";
  const support::TemporaryFolder fresh;
  ASSERT_THAT(support::run({.words = {committed / "regenerate", LIFE_BIN "/life", fresh.path()}}),
              IsAnExitWith(0));
  auto names = support::files_under(committed);
  std::erase(names, "regenerate");
  ASSERT_EQ(support::files_under(fresh.path()), names);
  for (const auto& name : names) {
    const auto made = read_file(fresh / name);
    const auto kept = read_file(committed / name);
    // Lenia rounds differently from one processor to the next, which moves a few shades.
    const bool is_same =
        name == "lenia-glider.gif"
            ? std::abs(std::ssize(made) - std::ssize(kept)) < std::ssize(kept) / 200
            : made == kept;
    EXPECT_TRUE(is_same) << name << " is out of date: run docs/pictures/regenerate";
  }
}

}  // namespace
