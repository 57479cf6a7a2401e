#include <gtest/gtest.h>

TEST(APlayer, Plays) {}
