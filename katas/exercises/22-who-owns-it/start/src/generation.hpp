#pragma once

#include <compare>
#include <set>

struct Position {
  int row;
  int column;

  auto operator<=>(const Position&) const = default;
};

// The live cells of an endless plane. Imagine that there are millions, so that a copy is expensive.
class Generation {
 public:
  explicit Generation(std::set<Position> living);
  Generation(const Generation& other);
  Generation(Generation&& other) noexcept;
  Generation& operator=(const Generation&) = default;
  Generation& operator=(Generation&&) = default;
  ~Generation();

  Generation next() const;
  bool is_alive(Position position) const;
  bool operator==(const Generation& other) const;

  // How many generations exist at this moment. The tests use it to see copies and leaks.
  static int in_memory();

 private:
  std::set<Position> living_;
};
