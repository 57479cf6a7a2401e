#pragma once

#include "kit/picture.hpp"

// The one thing that the tests know about your design. You define it in adapter.cpp, which the
// rules do not judge: turn the picture into your types, run one generation, and draw the result.
kit::Picture next_generation(const kit::Picture& now);

namespace kit {

struct Size {
  int rows;
  int columns;
};

struct Brain {
  Picture firing;
  Picture dying;
};

}  // namespace kit

// Define this only if your board has one size. `dojo compare` then draws no picture of another.
kit::Size fixed_board();

// `dojo change` asks for one of these.
kit::Picture next_in_highlife(const kit::Picture& now);
kit::Picture next_on_a_torus(const kit::Picture& now);
kit::Brain next_in_brians_brain(const kit::Brain& now);
