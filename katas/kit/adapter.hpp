#pragma once

#include "kit/picture.hpp"

// The one thing that the tests know about your design. You define it in adapter.cpp, which the
// rules do not judge: turn the picture into your types, run one generation, and draw the result.
kit::Picture next_generation(const kit::Picture& now);
