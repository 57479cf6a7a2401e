#pragma once

#include <compare>
#include <cstdint>
#include <set>

// All that the contract and `dojo compare` know about a design. Its adapter.cpp, which is neither
// measured nor judged, turns these records into the design's own types and back.
namespace design {

struct Point {
  std::int64_t row = 0;
  std::int64_t column = 0;

  auto operator<=>(const Point&) const = default;
};

using Cells = std::set<Point>;

// Rows and columns count from zero. Every seed lies on its board.
struct Board {
  int rows = 200;
  int columns = 200;
};

struct Brain {
  Cells firing{};
  Cells dying{};

  bool operator==(const Brain&) const = default;
};

// Beyond its board, a design has nothing, more of the plane, or the opposite edge.
enum class Extent { bounded, unbounded, wrapping };

struct DoubleBuffer;
struct RuleByRule;
struct Functional;
struct TellDontAsk;
struct ValueObjects;
struct OnePass;
struct Tiles;
struct HashLife;
struct Yours;

// An adapter defines the first two of these, for a tag that names its design. The next three come
// with the change requests of the same names.
template <typename Name>
struct Adapter {
  static Extent extent();

  // Conway's rule. A bounded design cuts the board off at its border; an unbounded one ignores it.
  static Cells advance(const Cells& seed, Board board, int ticks);

  // The same under B36/S23.
  static Cells highlife(const Cells& seed, Board board, int ticks);

  // Conway's rule on a board whose opposite edges are joined. It is at least 3 by 3.
  static Cells torus(const Cells& seed, Board board, int ticks);

  // A dead cell with exactly two firing neighbours fires, a firing cell is dying next, and a dying
  // cell dies.
  static Brain brians_brain(const Brain& seed, Board board, int ticks);

  // Only for a design whose board has one size. It is then given no other.
  static Board fixed_board();
};

}  // namespace design
