// The compiler runs these tests. If this file builds, they have passed.
#include <algorithm>
#include <cstdint>
#include <type_traits>

#include "life/cell.hpp"
#include "life/coordinate.hpp"
#include "life/generation.hpp"
#include "life/neighbour_count.hpp"
#include "life/neighbourhood.hpp"
#include "life/position.hpp"
#include "life/rule.hpp"

namespace life {
namespace {

// The small values work before the program runs.
constexpr Position centre{Row{5}, Column{8}};
static_assert(centre.above().left() == Position{Row{4}, Column{7}});
static_assert(std::ranges::count(Neighbourhood{centre}, centre.below()) == 1);
static_assert((2_neighbours).plus_one() == 3_neighbours);
static_assert(Population{5} < Population{6});
static_assert(Cell::dead().next(3_neighbours, Rule::conway()) == Cell::alive());

// So a constant that would throw does not compile.
template <std::int64_t Count>
concept CompilesAsACount =
    requires { typename std::bool_constant<NeighbourCount{Count} >= 0_neighbours>; };

template <std::int64_t Count>
concept CompilesAsABirth = requires {
  typename std::bool_constant<Rule{Birth{NeighbourCount{Count}}, Survival{}} == Rule::conway()>;
};

static_assert(CompilesAsACount<8>);
static_assert(!CompilesAsACount<9>);
static_assert(CompilesAsABirth<1>);
static_assert(!CompilesAsABirth<0>);

}  // namespace
}  // namespace life
