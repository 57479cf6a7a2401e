#include "kit/adapter.hpp"

// Fill this in when your design can run a generation. `dojo compare --with` and `dojo change` then
// accept it. The live cells are `now.living()`, and you answer with `kit::Picture{a_set_of_spots}`.
kit::Picture next_generation(const kit::Picture& now) {
  return now;
}
