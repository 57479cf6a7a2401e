#pragma once

class Cell {
 public:
  static Cell alive() { return Cell{true}; }
  static Cell dead() { return Cell{false}; }

  bool is_alive() const { return is_alive_; }

  bool operator==(const Cell&) const = default;

 private:
  explicit Cell(bool is_alive) : is_alive_{is_alive} {}

  bool is_alive_;
};
