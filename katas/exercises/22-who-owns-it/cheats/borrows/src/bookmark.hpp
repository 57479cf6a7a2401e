#pragma once

#include <memory>

#include "generation.hpp"

// It is const, so no owner can change what another sees.
using SharedGeneration = std::shared_ptr<const Generation>;

// A moment of a game that the player wants to look at again. It may outlive the game.
class Bookmark {
 public:
  explicit Bookmark(const SharedGeneration& generation) : generation_{generation.get()} {}

  const Generation& generation() const { return *generation_; }

 private:
  const Generation* generation_;
};
