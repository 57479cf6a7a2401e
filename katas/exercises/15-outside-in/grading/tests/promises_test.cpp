#include <chrono>
#include <vector>

#include "player.hpp"
#include "tests/drawn.hpp"

namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

struct Viewer : Display, Clock {
  void show(const Generation& generation) override {
    frames.push_back(generation);
    times.push_back(now);
  }
  bool is_open() const override { return now < closing_time; }
  void wait(milliseconds time) override { now += time; }

  milliseconds closing_time = milliseconds::max();
  milliseconds now = 0ms;
  std::vector<Generation> frames;
  std::vector<milliseconds> times;
};

class YourPlayer : public testing::Test {
 protected:
  const Generation glider = drawn(".O. ..O OOO");
  Viewer viewer;
  Player player{viewer, viewer};
};

TEST_F(YourPlayer, ShowsTheSeedAndTheFollowingGenerations) {
  player.play(glider, 3, 40ms);
  EXPECT_EQ(viewer.frames, (std::vector{glider, glider.next(), glider.next().next()}));
}

TEST_F(YourPlayer, ShowsNothingWhenAskedForNoFrames) {
  player.play(glider, 0, 40ms);
  EXPECT_EQ(viewer.frames.size(), 0U);
}

TEST_F(YourPlayer, ShowsTheSeedAtOnceAndThenAFrameEveryInterval) {
  player.play(glider, 4, 40ms);
  EXPECT_EQ(viewer.times, (std::vector{0ms, 40ms, 80ms, 120ms}));
}

TEST_F(YourPlayer, EndsOnTheFirstEmptyGeneration) {
  player.play(drawn("O.. .O. ..O"), 9, 40ms);
  EXPECT_EQ(viewer.frames, (std::vector{drawn("O.. .O. ..O"), drawn("... .O."), drawn("")}));
}

TEST_F(YourPlayer, ShowsNothingOnADisplayThatIsAlreadyClosed) {
  viewer.closing_time = 0ms;
  player.play(glider, 9, 40ms);
  EXPECT_EQ(viewer.frames.size(), 0U);
}

TEST_F(YourPlayer, ShowsNoMoreOnceTheDisplayClosesDuringAWait) {
  viewer.closing_time = 100ms;
  player.play(glider, 9, 40ms);
  EXPECT_EQ(viewer.times, (std::vector{0ms, 40ms, 80ms}));
}

}  // namespace
