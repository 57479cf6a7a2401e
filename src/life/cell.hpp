#pragma once

namespace life {

class Cell {
 public:
  static Cell alive() { return Cell{State::alive}; }
  static Cell dead() { return Cell{State::dead}; }

  bool is_alive() const { return *this == alive(); }

  bool operator==(const Cell&) const = default;

 private:
  enum class State { dead, alive };

  explicit Cell(State state) : state_(state) {}

  State state_;
};

}  // namespace life
