#include "simulator/playback/player.hpp"

#include <gmock/gmock.h>

#include <utility>

#include "life/support/picture.hpp"
#include "life/tick.hpp"
#include "simulator/playback/excerpt.hpp"

// The display and the clock are roles, so they are mocked. Generations are values, so they are
// real. Questions (now, is_watched) are only answered, however often they come. Commands (show,
// wait_until) are expected, and only in the tests that are about them.
namespace playback {
namespace {

using namespace std::chrono_literals;
using life::drawn;
using life::Generation;
using testing::InSequence;
using testing::NiceMock;
using testing::Return;

class MockDisplay : public Display<Generation> {
 public:
  MOCK_METHOD(void, show, (const Generation&), (override));
  MOCK_METHOD(bool, is_watched, (), (const, override));
};

class MockClock : public Clock {
 public:
  MOCK_METHOD(Instant, now, (), (const, override));
  MOCK_METHOD(void, wait_until, (Instant), (override));
};

// The kata's own tick. On the test's clock, computing takes as long as the test says.
class Life : public Game<Generation> {
 public:
  Life(Generation seed, std::function<void()> take_time)
      : generation_(std::move(seed)), take_time_(std::move(take_time)) {}

  void show_on(Display<Generation>& display) const override { display.show(generation_); }

  Change advance() override {
    take_time_();
    const auto before = std::exchange(generation_, life::tick(generation_));
    return generation_ == before ? Change::none : Change::some;
  }

 private:
  Generation generation_;
  std::function<void()> take_time_;
};

class APlayer : public testing::Test {
 protected:
  APlayer() {
    ON_CALL(display, is_watched).WillByDefault(Return(true));
    ON_CALL(display, show).WillByDefault([this] { time += drawing; });
    ON_CALL(clock, now).WillByDefault([this] { return time; });
    ON_CALL(clock, wait_until).WillByDefault([this](Instant end) { time = std::max(time, end); });
  }

  void play(const Generation& seed) { play_on(display, seed); }

  void play_on(Display<Generation>& target, const Generation& seed) {
    Life game{seed, [this] { time += computing; }};
    Player{target, Metronome{clock, 100ms}}.play(game);
  }

  auto viewer_leaves() {
    return [this] { ON_CALL(display, is_watched).WillByDefault(Return(false)); };
  }

  const Generation corner = drawn("OO O.");
  const Generation block = drawn("OO OO");
  const Generation hook = drawn("OO. ..O");
  const Generation row = drawn("... OOO ...");
  const Generation column = drawn(".O. .O. .O.");

  const Instant start{1h};
  Instant time = start;
  Duration computing = 0ms;
  Duration drawing = 0ms;
  NiceMock<MockDisplay> display;
  NiceMock<MockClock> clock;
};

TEST_F(APlayer, ShowsAStillLifeOnceAndStops) {
  EXPECT_CALL(display, show(block));

  play(block);
}

TEST_F(APlayer, ShowsEachGenerationInTurnUntilNothingChanges) {
  const InSequence in_order;
  EXPECT_CALL(display, show(hook));
  EXPECT_CALL(display, show(drawn(".O. .O.")));
  EXPECT_CALL(display, show(Generation{}));

  play(hook);
}

TEST_F(APlayer, PlaysAnOscillatorUntilTheViewerLeaves) {
  const InSequence in_order;
  EXPECT_CALL(display, show(row));
  EXPECT_CALL(display, show(column));
  EXPECT_CALL(display, show(row)).WillOnce(viewer_leaves());

  play(row);
}

TEST_F(APlayer, DrawsAGenerationBeforeItWaits) {
  const InSequence in_order;
  EXPECT_CALL(display, show(corner));
  EXPECT_CALL(clock, wait_until);
  EXPECT_CALL(display, show(block));
  EXPECT_CALL(clock, wait_until);

  play(corner);
}

TEST_F(APlayer, WaitsOnlyForWhatComputingAndDrawingHaveLeft) {
  computing = 30ms;
  drawing = 20ms;
  EXPECT_CALL(clock, wait_until(start + 100ms));
  EXPECT_CALL(clock, wait_until(start + 200ms));

  play(corner);
}

TEST_F(APlayer, DoesNotHurryAfterALateGeneration) {
  drawing = 250ms;
  EXPECT_CALL(clock, wait_until(start + 100ms));
  EXPECT_CALL(clock, wait_until(start + 350ms));

  play(corner);
}

TEST_F(APlayer, ComputesNothingForAViewerWhoLeftDuringTheWait) {
  computing = 1h;
  EXPECT_CALL(clock, wait_until).WillOnce(viewer_leaves());

  play(row);

  EXPECT_LT(time, start + computing);
}

using AnExcerpt = APlayer;

TEST_F(AnExcerpt, EndsSoManyGenerationsAfterTheSeed) {
  Excerpt excerpt{display, Countdown{2}};
  EXPECT_CALL(display, show(row)).Times(2);
  EXPECT_CALL(display, show(column));

  play_on(excerpt, row);
}

TEST_F(AnExcerpt, EndsEarlyIfTheViewerLeaves) {
  Excerpt excerpt{display, Countdown{2}};
  EXPECT_CALL(display, show(row)).WillOnce(viewer_leaves());

  play_on(excerpt, row);
}

}  // namespace
}  // namespace playback
