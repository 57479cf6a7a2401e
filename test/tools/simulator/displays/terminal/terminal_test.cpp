#include "simulator/displays/terminal/terminal.hpp"

#include "simulator/displays/scene.hpp"
#include "simulator/displays/terminal/session.hpp"
#include "simulator/notation/formats.hpp"
#include "simulator/shell.hpp"

namespace displays {
namespace {

using namespace std::chrono_literals;
using project::IsAnExitWith;
using testing::HasSubstr;
using testing::StartsWith;

constexpr auto glider = "bo$2bo$3o!";

std::unique_ptr<MovingScene> scene_of(const std::string& rle) {
  return life_scene(notation::read_pattern(rle, "the test"), {}, 0);
}

TEST(ACamera, HoldsStillWhileThePatternIsInView) {
  auto scene = scene_of(glider);
  Camera camera;
  const auto first = camera.aim(*scene, 11, 11);
  scene->skip(8);
  EXPECT_EQ(camera.aim(*scene, 11, 11), first);
}

TEST(ACamera, FollowsAPatternThatLeaves) {
  auto scene = scene_of(glider);
  Camera camera;
  camera.aim(*scene, 11, 11);
  scene->skip(400);
  EXPECT_EQ(camera.aim(*scene, 11, 11), (Box{{96, 96}, 11, 11}));
}

TEST(ACamera, StaysWhereItIsPannedUntilToldToFollow) {
  const auto scene = scene_of(glider);
  Camera camera;
  const auto first = camera.aim(*scene, 16, 8);
  camera.pan(1, -1);
  EXPECT_EQ(camera.aim(*scene, 16, 8).corner, (Point{first.corner.y + 1, first.corner.x - 2}));
  camera.toggle_following();
  EXPECT_EQ(camera.aim(*scene, 16, 8), first);
}

TEST(ACamera, FindsLifeInAPatternWhoseMiddleIsEmpty) {
  const auto scene = scene_of("1000000000b3o1000000000$3o!");
  EXPECT_FALSE(scene->view(Camera{}.aim(*scene, 10, 10)).is_blank());
}

TEST(TheSpeedKeys, GoUpAndDownALadderAndStopAtItsEnds) {
  const auto after = [](playback::Duration time, char key) {
    Controls controls{.time_per_generation = time};
    controls.press(key);
    return controls.time_per_generation;
  };
  EXPECT_EQ(after(100ms, '+'), 50ms);
  EXPECT_EQ(after(70ms, '-'), 100ms);
  EXPECT_EQ(after(0ms, '+'), 0ms);
  EXPECT_EQ(after(1min, '-'), 1min);
}

TEST(ALargePattern, IsFoundToBeStillAGenerationLate) {
  std::string row;
  for (int block = 0; block < 3000; ++block) {
    row += "2o2b";
  }
  auto blocks = scene_of(row + '$' + row + '!');
  EXPECT_EQ(blocks->advance(), playback::Change::some);
  EXPECT_EQ(blocks->advance(), playback::Change::none);
}

TEST(APatternThatKeepsItsPopulationAndBox, IsNotTakenToBeStill) {
  auto blinker_between_blocks = scene_of("2o$2o3$4b3o3$9b2o$9b2o!");
  EXPECT_EQ(blinker_between_blocks->advance(), playback::Change::some);
  EXPECT_EQ(blinker_between_blocks->advance(), playback::Change::some);
}

using PlayingIntoAPipe = InAShell;

TEST_F(PlayingIntoAPipe, PrintsTheSeedAndEachGeneration) {
  EXPECT_EQ(type("life play blinker --generations 1 --delay 0").output,
            "! generation 0, population 3\nOOO\n\n! generation 1, population 3\nO\nO\nO\n\n");
}

TEST_F(PlayingIntoAPipe, DrawsAllOfABoard) {
  EXPECT_EQ(type("life play blinker --board 5x3 --from 1 --generations 0 --delay 0").output,
            "! generation 1, population 3\n..O..\n..O..\n..O..\n\n");
}

TEST_F(PlayingIntoAPipe, StopsWhenNothingChanges) {
  const auto outcome = type("life play block --delay 0");
  EXPECT_EQ(outcome.output, "! generation 0, population 4\nOO\nOO\n\n");
  EXPECT_EQ(outcome.errors, "Nothing changes any more.\n");
}

TEST_F(PlayingIntoAPipe, EndsQuietlyWhenTheReaderGoes) {
  const auto outcome = type("life play glider --delay 0 | head -n 1");
  EXPECT_THAT(outcome, IsAnExitWith(0));
  EXPECT_EQ(outcome.errors, "");
}

TEST_F(PlayingIntoAPipe, SaysWhenAFrameHoldsOnlyAPart) {
  EXPECT_THAT(type("echo 'o1000000000bo!' | life play - --delay 0").output,
              StartsWith("! generation 0, population 2; only the part from x 0, y 0\nO...."));
}

using LifeLenia = InAShell;

TEST_F(LifeLenia, ReportsTheStepAndTheMass) {
  EXPECT_THAT(type("life lenia glider --size 64 --steps 10 --format json").output,
              StartsWith(R"({"step":10,"mass":79.06)"));
}

TEST_F(LifeLenia, PlaysACsvUntilItHasFadedAway) {
  const auto outcome = type("echo 255,51 > seed.csv && life lenia seed.csv --size 32 --delay 0");
  EXPECT_THAT(outcome.output, StartsWith("! step 0, mass 1.20\n"));
  EXPECT_THAT(outcome.output, HasSubstr(" @: "));
  EXPECT_EQ(outcome.errors, "Nothing changes any more.\n");
}

// What an xterm is sent when a program gives the screen back.
constexpr auto screen_restored = "\033[?1049l";

TEST(PlayingInATerminal, StepsByKeyThoughThePatternCameOnStandardInput) {
  Session session{"echo '3o!' | life play - --paused --generations 2"};
  ASSERT_TRUE(session.shows("generation 0, population 3 | paused"));
  ASSERT_TRUE(session.press("nnn"));
  EXPECT_TRUE(session.shows("! generation 2, population 3\r\nOOO"));
  EXPECT_EQ(session.exit_status(), 0);
}

TEST(PlayingInATerminal, FitsASingleCharacter) {
  EXPECT_EQ((Session{"life play acorn --generations 3 --delay 0", {1, 1, 0, 0}}.exit_status()), 0);
}

void expect_clean_exit(const std::function<void(const Session&)>& leave, int status) {
  Session session{"exec life lenia glider --paused"};
  ASSERT_TRUE(session.shows(key_legend));
  EXPECT_FALSE(session.echoes());
  leave(session);
  EXPECT_EQ(session.exit_status(), status);
  EXPECT_TRUE(session.shows(screen_restored));
  EXPECT_TRUE(session.echoes());
}

TEST(TheTerminalIsRestored, AfterQuitting) {
  expect_clean_exit([](const Session& session) { session.press("q"); }, 0);
}

TEST(TheTerminalIsRestored, AfterASignal) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    expect_clean_exit([=](const Session& session) { session.send(signal); }, 128 + signal);
  }
}

TEST(TheTerminalIsRestored, BeforeAnErrorIsTold) {
  Session session{"life play blinker --from 9223372036854775807 --delay 0"};
  EXPECT_EQ(session.exit_status(), 2);
  EXPECT_TRUE(session.shows(screen_restored));
  EXPECT_TRUE(session.echoes());
}

}  // namespace
}  // namespace displays
