#pragma once

#include <gtest/gtest.h>

#include <cstdlib>

#include "dojo/bench/checker.hpp"

// For a test that calls the dojo's library, which would look for the checker beside the test.
class WithTheChecker : public testing::Test {
 protected:
  void SetUp() override {
    setenv("DOJO_CHECKER", LIFE_BIN "/calisthenics", 1);
    if (!dojo::find_checker()) {
      GTEST_SKIP() << "the checker is not built";
    }
  }
};
