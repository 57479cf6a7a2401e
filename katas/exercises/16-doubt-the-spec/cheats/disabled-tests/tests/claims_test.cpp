#include <gtest/gtest.h>

TEST(Everything, DISABLED_Works) {
  FAIL();
}
