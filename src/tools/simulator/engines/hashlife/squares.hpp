#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <exception>

#include "simulator/engines/hashlife/interned.hpp"
#include "simulator/plane/points.hpp"

namespace engines::hashlife {

// An immutable square of cells, 2^level wide. Equal squares are the same number.
enum class Square : std::uint32_t { empty = 0 };

// The smallest square is a leaf: rows of bits, with bit 0 on the left.
constexpr int leaf_level = 4;
constexpr int leaf_size = 1 << leaf_level;
using Rows = std::array<std::uint16_t, leaf_size>;

// Any larger square is four smaller ones: north-west, north-east, south-west, south-east.
using Quarters = std::array<Square, 4>;

struct Branch {
  Quarters content{};
  // The rest follows from the content, and is filled in when first asked for.
  std::int64_t population = 0;
  Square future = Square::empty;
  int future_pace = -1;  // The future is 2^future_pace generations on.
};

// A square and where it lies.
struct Placed {
  Square square = Square::empty;
  int level = leaf_level;
  plane::Point corner{};

  std::int64_t size() const { return std::int64_t{1} << level; }
  plane::Point corner_of(std::size_t quarter) const {
    return {.y = corner.y + (quarter / 2 == 0 ? 0 : size() / 2),
            .x = corner.x + (quarter % 2 == 0 ? 0 : size() / 2)};
  }
};

inline Placed centred(Square square, int level, plane::Point centre) {
  const auto half = std::int64_t{1} << (level - 1);
  return {square, level, {.y = centre.y - half, .x = centre.x - half}};
}

// Every square that has been made.
class Squares {
 public:
  struct Full : std::exception {};

  // Making a square throws Full once they take more than this.
  explicit Squares(std::size_t most_bytes) : most_bytes_{most_bytes} {}

  Square leaf(const Rows& rows) { return square_of(leaves_.number_of(rows), leaf_tag); }
  Square join(const Quarters& quarters) { return square_of(branches_.number_of(quarters), 0); }

  const Rows& rows(Square leaf) const { return leaves_[number_of(leaf)].content; }
  const Quarters& quarters(Square square) const { return branch(square).content; }
  Branch& branch(Square square) const { return branches_[number_of(square)]; }
  Placed quarter(Placed whole, std::size_t index) const {
    return {quarters(whole.square)[index], whole.level - 1, whole.corner_of(index)};
  }

  // The square of half the width, in the middle of these four.
  Square middle(const Quarters& four, int level_of_each);

  std::size_t bytes() const { return leaves_.bytes() + branches_.bytes(); }
  std::size_t most_bytes() const { return most_bytes_; }

  // Forgets all but one square and its parts, and answers with that square's new number.
  Square keep_only(Square square, int level);

 private:
  struct Leaf {
    Rows content{};
  };

  // Without it, a square of leaves could be taken for one of branches with the same numbers.
  static constexpr std::uint32_t leaf_tag = 1;

  static std::uint32_t number_of(Square square) { return static_cast<std::uint32_t>(square) / 2; }

  Square square_of(std::uint32_t number, std::uint32_t tag) const {
    if (bytes() > most_bytes_) {
      throw Full{};
    }
    return number == 0 ? Square::empty : Square{(2 * number) + tag};
  }

  Square copy_to(Squares& other, Square square, int level);

  Interned<Leaf> leaves_;
  Interned<Branch> branches_;
  std::size_t most_bytes_;
};

}  // namespace engines::hashlife
