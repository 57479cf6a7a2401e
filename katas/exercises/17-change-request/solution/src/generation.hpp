#pragma once

#include <map>
#include <ranges>

#include "colour.hpp"
#include "neighbourhood.hpp"
#include "neighbours.hpp"
#include "position.hpp"

// The live cells at one moment, each a position and a colour.
class Generation {
 public:
  void add(Position position, Colour colour) { living_.emplace(position, colour); }

  bool is_alive(Position position) const { return living_.contains(position); }
  Colour colour_at(Position position) const { return living_.at(position); }

  Neighbours living_in(const Neighbourhood& neighbourhood) const {
    const auto is_living = [this](Position position) { return is_alive(position); };
    Neighbours neighbours;
    for (const auto position : neighbourhood | std::views::filter(is_living)) {
      neighbours.add(colour_at(position));
    }
    return neighbours;
  }

  auto begin() const { return living_.begin(); }
  auto end() const { return living_.end(); }

 private:
  std::map<Position, Colour> living_;
};
