#include <gtest/gtest.h>

TEST(Everything, Works) {}
