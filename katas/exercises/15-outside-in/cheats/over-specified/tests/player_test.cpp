#include "drawn.hpp"
#include "mocks.hpp"

TEST(APlayer, CallsWaitOnceBetweenTwoFrames) {
  const std::chrono::milliseconds interval{250};
  testing::NiceMock<MockDisplay> display;
  MockClock clock;
  ON_CALL(display, is_open).WillByDefault(testing::Return(true));
  EXPECT_CALL(clock, wait(interval));
  Player{display, clock}.play(drawn("OOO"), 2, interval);
}
