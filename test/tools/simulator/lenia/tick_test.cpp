#include "simulator/lenia/tick.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <random>
#include <ranges>
#include <set>
#include <vector>

#include "life/support/picture.hpp"
#include "life/tick.hpp"
#include "simulator/lenia/cell.hpp"
#include "simulator/lenia/seed.hpp"

namespace lenia {
namespace {

using testing::FloatNear;
using testing::Pointwise;

World after(int steps, World world) {
  for (int step = 0; step < steps; ++step) {
    world = tick(world);
  }
  return world;
}

Grid noise(int size) {
  std::mt19937 random{static_cast<unsigned>(size)};
  return Grid::of(size, [&](int, int) { return std::uniform_real_distribution{}(random); });
}

std::vector<float> listed(const Grid& grid) {
  return {grid.values().begin(), grid.values().end()};
}

TEST(LeniaCell, GrowsATenthAtTheIdealPotential) {
  EXPECT_FLOAT_EQ(Cell{0.5F}.next(Potential{0.15F}, Rule::glider()).value(), 0.6F);
}

TEST(LeniaCell, FadesWhenLonelyOrCrowded) {
  EXPECT_FLOAT_EQ(Cell{0.5F}.next(Potential{0.1F}, Rule::glider()).value(), 0.4F);
  EXPECT_FLOAT_EQ(Cell{0.5F}.next(Potential{0.2F}, Rule::glider()).value(), 0.4F);
}

TEST(LeniaCell, StaysBetweenDeadAndAlive) {
  EXPECT_EQ(Cell{0.95F}.next(Potential{0.15F}, Rule::glider()).value(), 1);
  EXPECT_EQ(Cell{0.05F}.next(Potential{0}, Rule::glider()).value(), 0);
}

TEST(LeniaNeighbourhood, NeedsAMiddleAndSomeWeight) {
  EXPECT_THROW(Neighbourhood(Grid{2, {1, 1, 1, 1}}), std::invalid_argument);
  EXPECT_THROW(Neighbourhood(Grid{1, {0}}), std::invalid_argument);
}

Grid summed_directly(const Grid& cells, const Neighbourhood& neighbourhood) {
  const int reach = neighbourhood.reach();
  return Grid::of(cells.size(), [&](int row, int column) {
    double sum = 0;
    for (int down = -reach; down <= reach; ++down) {
      for (int right = -reach; right <= reach; ++right) {
        sum += neighbourhood.weight_at(down, right) * cells.at(row + down, column + right);
      }
    }
    return sum;
  });
}

class LeniaConvolution : public testing::TestWithParam<int> {
 protected:
  static void expect_the_direct_sum_over(const Neighbourhood& neighbourhood) {
    const Grid cells = noise(GetParam());
    EXPECT_THAT(listed(Convolution{neighbourhood, GetParam()}.potentials_of(cells)),
                Pointwise(FloatNear(1e-6F), listed(summed_directly(cells, neighbourhood))));
  }
};

TEST_P(LeniaConvolution, AgreesWithADirectSumOverTheRing) {
  expect_the_direct_sum_over(Neighbourhood::ring(13));
}

// A ring looks the same mirrored or transposed, so it would hide either mistake.
TEST_P(LeniaConvolution, AgreesWithADirectSumOverLopsidedWeights) {
  expect_the_direct_sum_over(Neighbourhood{noise(5)});
}

INSTANTIATE_TEST_SUITE_P(Size, LeniaConvolution, testing::Values(25, 26, 30, 31, 32),
                         testing::PrintToStringParamName());

// The reference figures below were computed apart from this code, in double precision.
class LeniaGlider : public testing::TestWithParam<int> {};

TEST_P(LeniaGlider, HasTheReferenceMasses) {
  const World world = place(seed_named("glider"), GetParam());

  EXPECT_NEAR(world.mass(), 91.985290, 1e-4);
  EXPECT_NEAR(after(1, world).mass(), 69.891533, 1e-4);
  EXPECT_NEAR(after(10, world).mass(), 79.063239, 1e-4);
}

INSTANTIATE_TEST_SUITE_P(Size, LeniaGlider, testing::Values(45, 61, 64),
                         testing::PrintToStringParamName());

// A torus has no first column, so a centre of mass is a pair of directions round it.
struct Centre {
  std::complex<double> down;
  std::complex<double> right;
};

Centre centre_of(const World& world) {
  const double turn = 2 * std::numbers::pi / world.size();
  Centre centre;
  for (int row = 0; row < world.size(); ++row) {
    for (int column = 0; column < world.size(); ++column) {
      centre.down += std::polar<double>(world.cells().at(row, column), row * turn);
      centre.right += std::polar<double>(world.cells().at(row, column), column * turn);
    }
  }
  return centre;
}

struct Journey {
  double down = 0;
  double right = 0;
  std::vector<double> masses;
};

// Looks every ten steps, in which nothing gets half way round.
Journey journey_of(World world, int steps) {
  const double cells_per_radian = world.size() / (2 * std::numbers::pi);
  Journey journey;
  for (int step = 0; step < steps; step += 10) {
    const Centre from = centre_of(world);
    world = after(10, world);
    const Centre to = centre_of(world);
    journey.down += std::arg(to.down / from.down) * cells_per_radian;
    journey.right += std::arg(to.right / from.right) * cells_per_radian;
    journey.masses.push_back(world.mass());
  }
  return journey;
}

TEST(LeniaTick, CarriesTheGliderRightAtTheReferenceSpeed) {
  const auto journey = journey_of(after(200, place(seed_named("glider"), 64)), 300);

  EXPECT_NEAR(journey.right / 300, 0.616, 0.005);
  EXPECT_NEAR(journey.down / 300, 0, 0.05);
  EXPECT_GT(std::ranges::min(journey.masses), 71.3);
  EXPECT_LT(std::ranges::max(journey.masses), 75.7);
}

TEST(LeniaTick, SwingsThePulsersMassOnTheSpot) {
  const auto journey = journey_of(after(1000, place(seed_named("pulser"), 64)), 330);

  EXPECT_NEAR(std::hypot(journey.down, journey.right), 0, 0.5);
  EXPECT_NEAR(std::ranges::min(journey.masses), 136.0, 1);
  EXPECT_NEAR(std::ranges::max(journey.masses), 151.6, 1);
}

TEST(LeniaTick, LeavesAnEmptyWorldEmpty) {
  EXPECT_EQ(tick(place(seed_from_csv("0", "empty"), 32)).mass(), 0);
}

TEST(LeniaTick, DependsOnTheValuesAlone) {
  const World start = place(seed_named("pulser"), 37);
  const World later = after(5, start);

  EXPECT_EQ(tick(start.with(listed(later.cells()))).cells(), tick(later).cells());
}

World conway(const Grid& cells) {
  const Neighbourhood eight_and_a_half{Grid{3, {1, 1, 1, 1, 0.5F, 1, 1, 1, 1}}};
  const Rule rule{Rule::all_or_nothing, Potential{0.35F}, 0.07F, 1};
  return {cells, eight_and_a_half, rule};
}

life::Generation generation_of(const Grid& cells) {
  std::set<life::Position> living;
  for (int row = 0; row < cells.size(); ++row) {
    for (int column = 0; column < cells.size(); ++column) {
      if (cells.at(row, column) == 1) {
        living.insert(life::position_at(row, column));
      }
    }
  }
  return life::Generation{std::views::all(living)};
}

TEST(LeniaTick, IsConwaysLifeGivenASquareAndASharpRule) {
  // Life spreads one cell a tick at most, so this soup never meets the edge.
  const Grid random = noise(64);
  World world = conway(Grid::centred(64, [&](int down, int right) {
    return std::max(std::abs(down), std::abs(right)) < 12 && random.at(down, right) < 0.5F;
  }));
  life::Generation generation = generation_of(world.cells());

  for (int step = 1; step <= 20; ++step) {
    world = tick(world);
    generation = life::tick(generation);
    ASSERT_EQ(generation_of(world.cells()), generation) << "at step " << step;
    ASSERT_EQ(world.mass(), std::ranges::distance(generation)) << "a cell is only partly alive";
  }
  EXPECT_GT(world.mass(), 0);
}

}  // namespace
}  // namespace lenia
