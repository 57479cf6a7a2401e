#pragma once

#include "generation.hpp"

// A moment of a game that the player wants to look at again.
class Bookmark {
 public:
  explicit Bookmark(const Generation& generation) : generation_{&generation} {}

  const Generation& generation() const { return *generation_; }

 private:
  const Generation* generation_;
};
