#pragma once

#include <gtest/gtest.h>

#include <string>

namespace life {

// A filmstrip is pictures of one window on the plane, a generation apart. They read from left to
// right, and go on below an empty line. Nothing may be alive outside the window.
testing::AssertionResult evolves_as_drawn(const std::string& filmstrip);

}  // namespace life
