#include "player.hpp"

#include <chrono>

#include "drawn.hpp"
#include "mocks.hpp"

using namespace std::chrono_literals;
using std::chrono::milliseconds;
using testing::NiceMock;
using testing::Return;

// Each test gets fresh mocks. A nice mock allows calls of any function that has no EXPECT_CALL.
class APlayer : public testing::Test {
 protected:
  APlayer() { ON_CALL(display, is_open).WillByDefault(Return(true)); }

  NiceMock<MockDisplay> display;
  NiceMock<MockClock> clock;
  Player player{display, clock};
};

TEST_F(APlayer, ShowsTheSeed) {
  EXPECT_CALL(display, show(drawn("... OOO ...")));

  player.play(drawn("... OOO ..."), 1, 250ms);
}
