// The compiler runs these tests. If this file builds, they have passed.
#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>
#include <type_traits>

#include "life/cell.hpp"
#include "life/coordinate.hpp"
#include "life/neighbour_count.hpp"
#include "life/neighbourhood.hpp"
#include "life/position.hpp"

namespace life {
namespace {

// What a wrapper costs: no more room than what it wraps, and a copy is a copy of its bytes.
template <typename Value, typename Bare>
concept CostsNoMoreThan = sizeof(Value) <= sizeof(Bare) && std::is_trivially_copyable_v<Value>;

static_assert(CostsNoMoreThan<Row, std::int64_t>);
static_assert(CostsNoMoreThan<Position, std::array<std::int64_t, 2>>);
static_assert(CostsNoMoreThan<Neighbourhood, std::array<std::int64_t, 16>>);
static_assert(CostsNoMoreThan<NeighbourCount, std::int64_t>);
static_assert(CostsNoMoreThan<Cell, bool>);

// What it buys: numbers that mean different things do not mix, and none gets in or out unnoticed.
static_assert(!std::equality_comparable_with<Row, Column>);
static_assert(!std::equality_comparable_with<NeighbourCount, Row>);
static_assert(!std::convertible_to<int, NeighbourCount>);
static_assert(!std::constructible_from<std::int64_t, NeighbourCount>);
static_assert(!std::constructible_from<bool, Cell>);

// The small values work before the program runs.
constexpr Position centre{Row{5}, Column{8}};
static_assert(centre.above().left() == Position{Row{4}, Column{7}});
static_assert(std::ranges::count(Neighbourhood{centre}, centre.below()) == 1);
static_assert(Cell::alive().is_alive());

// So a constant that would throw does not compile.
template <std::int64_t Count>
concept CompilesAsACount =
    requires { typename std::bool_constant<NeighbourCount{Count} >= 0_neighbours>; };

static_assert(CompilesAsACount<8>);
static_assert(!CompilesAsACount<9>);

}  // namespace
}  // namespace life
