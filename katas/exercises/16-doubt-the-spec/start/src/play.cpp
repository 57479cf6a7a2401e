#include "play.hpp"

Cells play(int ticks, Cells seed) {
  for (int done = 0; done < ticks; ++done) {
    seed = tick(seed);
  }
  return seed;
}
