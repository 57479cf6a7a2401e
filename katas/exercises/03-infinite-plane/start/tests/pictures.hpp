#pragma once

// Carries pictures into your types and back, for stages 6 and 7.
#include <set>

#include "kit/picture.hpp"
#include "tick.hpp"

inline Generation generation_of(const kit::Picture& picture, Position top_left = Position{0, 0}) {
  Generation generation{};
  for (const auto [row, column] : picture.living()) {
    generation = generation.with(top_left.moved(row, column));
  }
  return generation;
}

// Draws the cells that lie within a margin of the frame.
inline kit::Picture picture_of(const Generation& generation, const kit::Picture& frame,
                               int margin) {
  std::set<kit::Spot> living;
  for (int row = -margin; row < frame.height() + margin; ++row) {
    for (int column = -margin; column < frame.width() + margin; ++column) {
      if (generation.at(Position{row, column}).is_alive()) {
        living.insert({row, column});
      }
    }
  }
  return kit::Picture{living};
}

inline kit::Picture after(int ticks, const kit::Picture& seed, const Rule& rule = Rule::conway()) {
  auto generation = generation_of(seed);
  for (int done = 0; done < ticks; ++done) {
    generation = tick(generation, rule);
  }
  // Life spreads by at most one cell in a tick, so this picture should leave nothing out.
  auto picture = picture_of(generation, seed, ticks);
  EXPECT_TRUE(generation == generation_of(picture))
      << "Either tick put a cell far from the seed, or two generations with the same live cells "
         "are not equal.";
  return picture;
}

inline kit::Picture one_tick(const kit::Picture& now) {
  return after(1, now);
}
