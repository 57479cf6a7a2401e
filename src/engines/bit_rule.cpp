#include "engines/bit_rule.hpp"

// Highway includes this file again for each instruction set, and picks one at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/bit_rule.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace engines::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// Up to eight rows. Every operation below works on all their cells at once.
constexpr hn::CappedTag<std::uint64_t, 8> shape;
using Bits = hn::Vec<decltype(shape)>;

// Adding three bits gives two: this is the high one, and Xor3 is the low one.
HWY_INLINE Bits carry_of(Bits a, Bits b, Bits c) {
  return OrAnd(And(a, b), Xor(a, b), c);
}

HWY_INLINE Bits either(Bits choice, Bits if_set, Bits if_clear) {
  return Xor(if_clear, And(choice, Xor(if_set, if_clear)));
}

// Each rule is given the total of the 3 by 3 block, as ones + 2 * (twos + more_twos) + 4 * fours.
struct Conway {
  // A total of three lives, and a total of four stays as it is.
  HWY_INLINE Bits operator()(Bits alive, Bits ones, Bits twos, Bits more_twos, Bits fours) const {
    const auto one_two = Xor(twos, more_twos);
    const auto is_three = AndNot(fours, one_two);
    const auto is_four = AndNot(one_two, Xor(fours, twos));
    return either(ones, is_three, And(is_four, alive));
  }
};

struct AnyRule {
  const BitRule::Table* table;

  HWY_INLINE Bits fate(Bits alive, std::size_t total) const {
    return either(alive, Set(shape, (*table)[1][total]), Set(shape, (*table)[0][total]));
  }

  HWY_INLINE Bits fate(Bits alive, std::size_t even_total, Bits ones) const {
    return either(ones, fate(alive, even_total + 1), fate(alive, even_total));
  }

  // Each binary digit of the total halves the table.
  HWY_INLINE Bits operator()(Bits alive, Bits ones, Bits twos, Bits more_twos, Bits fours) const {
    const auto one_two = Xor(twos, more_twos);
    const auto more_fours = And(twos, more_twos);
    const auto under_four = either(one_two, fate(alive, 2, ones), fate(alive, 0, ones));
    const auto under_eight = either(one_two, fate(alive, 6, ones), fate(alive, 4, ones));
    return either(And(fours, more_fours), fate(alive, 8, ones),
                  either(Xor(fours, more_fours), under_eight, under_four));
  }
};

template <typename Rule>
HWY_INLINE Bits next(Bits above, Bits middle, Bits below, Rule rule) {
  const auto low = Xor3(above, middle, below);
  const auto high = carry_of(above, middle, below);
  const auto low_left = hn::ShiftLeft<1>(low);
  const auto low_right = hn::ShiftRight<1>(low);
  const auto high_left = hn::ShiftLeft<1>(high);
  const auto high_right = hn::ShiftRight<1>(high);
  return rule(middle, Xor3(low_left, low, low_right), carry_of(low_left, low, low_right),
              Xor3(high_left, high, high_right), carry_of(high_left, high, high_right));
}

template <typename Rule>
void advance_by(Rule rule, std::uint64_t* rows, std::size_t height, int generations) {
  for (; generations > 0; --generations) {
    height -= 2;
    for (auto* row = rows; row < rows + height; row += Lanes(shape)) {
      const auto cells = next(Load(shape, row), LoadU(shape, row + 1), LoadU(shape, row + 2), rule);
      Store(cells, shape, row);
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
    table_[0][count] = rule.allows_birth(neighbours) ? lives : 0;
    table_[1][count + 1] = rule.allows_survival(neighbours) ? lives : 0;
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
