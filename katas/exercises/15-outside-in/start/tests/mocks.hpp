#pragma once

#include <gmock/gmock.h>

#include <chrono>

#include "player.hpp"

class MockDisplay : public Display {
 public:
  MOCK_METHOD(void, show, (const Generation& generation), (override));
  MOCK_METHOD(bool, is_open, (), (const, override));
};

class MockClock : public Clock {
 public:
  MOCK_METHOD(void, wait, (std::chrono::milliseconds time), (override));
};
