#include "simulator/engines/bit_rule.hpp"

// Highway includes this file again for each instruction set, and picks one at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simulator/engines/bit_rule.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace engines::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// Up to eight rows. Every operation below works on all their cells at once.
constexpr hn::CappedTag<std::uint64_t, 8> shape;
using Bits = hn::Vec<decltype(shape)>;

HWY_INLINE Bits either(Bits choice, Bits if_set, Bits if_clear) {
  return Xor(if_clear, And(choice, Xor(if_set, if_clear)));
}

// A number from 0 to 3 for every cell, as two binary digits.
struct Sum {
  Bits low;
  Bits high;
};

HWY_INLINE Sum add(Bits a, Bits b) {
  return {Xor(a, b), And(a, b)};
}

HWY_INLINE Sum add(Bits a, Bits b, Bits c) {
  const auto differ = Xor(a, b);
  return {Xor(differ, c), either(differ, c, a)};
}

// Every cell's live neighbours, as ones + 2 * (twos + more_twos) + 4 * fours.
struct Count {
  Bits ones;
  Bits twos;
  Bits more_twos;
  Bits fours;
};

HWY_INLINE Count neighbours_of(Bits above, Bits middle, Bits below) {
  const auto pair = add(above, below);
  const auto column = add(above, below, middle);
  const auto low = add(hn::ShiftLeft<1>(column.low), hn::ShiftRight<1>(column.low), pair.low);
  const auto high = add(hn::ShiftLeft<1>(column.high), hn::ShiftRight<1>(column.high), pair.high);
  return {.ones = low.low, .twos = low.high, .more_twos = high.low, .fours = high.high};
}

struct Conway {
  HWY_INLINE Bits operator()(Bits alive, Count count) const {
    const auto two_or_three = AndNot(count.fours, Xor(count.twos, count.more_twos));
    return And(two_or_three, Or(count.ones, alive));
  }
};

// Looks the count up in a table, of which each binary digit picks a half.
struct AnyRule {
  const BitRule::Table* table;

  HWY_INLINE Bits fate(Bits alive, std::size_t count) const {
    return either(alive, Set(shape, table->survival[count]), Set(shape, table->birth[count]));
  }

  HWY_INLINE Bits fate(Bits alive, std::size_t even_count, Bits ones) const {
    return either(ones, fate(alive, even_count + 1), fate(alive, even_count));
  }

  HWY_INLINE Bits operator()(Bits alive, Count count) const {
    const auto [twos, carried] = add(count.twos, count.more_twos);
    const auto [fours, eights] = add(count.fours, carried);
    const auto up_to_three = either(twos, fate(alive, 2, count.ones), fate(alive, 0, count.ones));
    const auto up_to_seven = either(twos, fate(alive, 6, count.ones), fate(alive, 4, count.ones));
    return either(eights, fate(alive, 8), either(fours, up_to_seven, up_to_three));
  }
};

template <typename Rule>
void advance_by(Rule rule, std::uint64_t* rows, std::size_t height, int generations) {
  for (; generations > 0; --generations) {
    height -= 2;
    for (auto* row = rows; row < rows + height; row += Lanes(shape)) {
      const auto middle = LoadU(shape, row + 1);
      const auto count = neighbours_of(Load(shape, row), middle, LoadU(shape, row + 2));
      Store(rule(middle, count), shape, row);
    }
  }
}

void advance_by_conway(std::uint64_t* rows, std::size_t height, int generations) {
  advance_by(Conway{}, rows, height, generations);
}

void advance_by_table(BitRule::Table table, std::uint64_t* rows, std::size_t height,
                      int generations) {
  advance_by(AnyRule{&table}, rows, height, generations);
}

}  // namespace
}  // namespace engines::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace engines {

HWY_EXPORT(advance_by_conway);
HWY_EXPORT(advance_by_table);

BitRule::BitRule(const life::Rule& rule) : is_conway_{rule == life::Rule::conway()} {
  constexpr auto lives = ~std::uint64_t{0};
  for (std::size_t count = 0; count <= 8; ++count) {
    const life::NeighbourCount neighbours{static_cast<std::int64_t>(count)};
    table_.birth[count] = rule.allows_birth(neighbours) ? lives : 0;
    table_.survival[count] = rule.allows_survival(neighbours) ? lives : 0;
  }
}

void BitRule::advance(std::uint64_t* rows, std::size_t height, int generations) const {
  if (is_conway_) {
    HWY_DYNAMIC_DISPATCH(advance_by_conway)(rows, height, generations);
  } else {
    HWY_DYNAMIC_DISPATCH(advance_by_table)(table_, rows, height, generations);
  }
}

}  // namespace engines
#endif
