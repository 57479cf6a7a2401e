#include "life/support/picture.hpp"
#include "simulator/displays/images/animation.hpp"
#include "simulator/displays/images/shot.hpp"
#include "simulator/shell.hpp"

namespace displays {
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

// Each cell of a frame is one pixel.
std::vector<life::Generation> generations_in(const pictures::Animation& gif) {
  std::vector<life::Generation> generations;
  for (const auto& frame : gif.frames) {
    std::string rows;
    for (std::size_t at = 0; at < frame.size() / 3; ++at) {
      rows += at % gif.width == 0 ? " " : "";
      rows += frame[3 * at] == colours::alive[0] ? 'O' : '.';
    }
    generations.push_back(life::drawn(rows));
  }
  return generations;
}

TEST_F(LifeRender, AnimatesEveryGenerationForEver) {
  ASSERT_THAT(type("echo '2o$o!' | life render - -n 2 --cell-size 1 --delay 250 -o a.gif"),
              IsAnExitWith(0));
  const auto gif = pictures::animation_in(folder / "a.gif");
  const auto block = life::drawn(". .OO .OO");
  EXPECT_THAT(generations_in(gif), testing::ElementsAre(life::drawn(". .OO .O"), block, block));
  EXPECT_THAT(gif.hundredths, testing::Each(25));
  EXPECT_THAT(read_file(folder / "a.gif"), HasSubstr(std::string("NETSCAPE2.0\3\1\0\0", 15)));
}

}  // namespace
}  // namespace displays
