#include "player.hpp"

#include <chrono>
#include <vector>

#include "drawn.hpp"
#include "mocks.hpp"

using namespace std::chrono_literals;
using std::chrono::milliseconds;
using testing::ElementsAre;
using testing::InSequence;
using testing::NiceMock;

// Time passes only while the player waits, and the viewer closes the display at a set time.
class APlayer : public testing::Test {
 protected:
  APlayer() {
    ON_CALL(clock, wait).WillByDefault([this](milliseconds time) { now += time; });
    ON_CALL(display, is_open).WillByDefault([this] { return now < closing_time; });
  }

  const Generation blinker = drawn("... OOO ...");
  milliseconds now = 0ms;
  milliseconds closing_time = milliseconds::max();
  NiceMock<MockDisplay> display;
  NiceMock<MockClock> clock;
  Player player{display, clock};
};

TEST_F(APlayer, ShowsTheSeed) {
  EXPECT_CALL(display, show(blinker));

  player.play(blinker, 1, 250ms);
}

TEST_F(APlayer, ShowsTheFollowingGenerationsInOrder) {
  const InSequence in_order;
  EXPECT_CALL(display, show(blinker));
  EXPECT_CALL(display, show(drawn(".O. .O. .O.")));
  EXPECT_CALL(display, show(blinker));

  player.play(blinker, 3, 250ms);
}

TEST_F(APlayer, ShowsTheSeedAtOnceAndThenAFrameEveryInterval) {
  std::vector<milliseconds> shown_at;
  ON_CALL(display, show).WillByDefault([&] { shown_at.push_back(now); });

  player.play(blinker, 3, 250ms);

  EXPECT_THAT(shown_at, ElementsAre(0ms, 250ms, 500ms));
}

TEST_F(APlayer, EndsOnTheFirstEmptyGeneration) {
  const InSequence in_order;
  EXPECT_CALL(display, show(drawn("O")));
  EXPECT_CALL(display, show(drawn("")));

  player.play(drawn("O"), 5, 250ms);
}

TEST_F(APlayer, ShowsNothingOnADisplayThatIsAlreadyClosed) {
  closing_time = 0ms;
  EXPECT_CALL(display, show).Times(0);

  player.play(blinker, 5, 250ms);
}

TEST_F(APlayer, ShowsNoMoreOnceTheDisplayClosesDuringAWait) {
  closing_time = 300ms;
  EXPECT_CALL(display, show).Times(2);

  player.play(blinker, 5, 250ms);
}
