#include "simulator/lenia/seed.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <iterator>
#include <utility>

#include "simulator/lenia/csv.hpp"
#include "simulator/notation/limits.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace lenia {
namespace {

Neighbourhood ring() {
  return Neighbourhood::ring(13);
}

double bell(double distance, double spread) {
  return std::exp(-distance * distance / (2 * spread * spread));
}

// A faint halo round a blob that is one cell off centre, which sends it to the right.
double glider(int down, int right) {
  const double halo = 0.25 * bell(std::hypot(down, right) - 9, 1);
  return std::min(1.0, halo + bell(std::hypot(down, right + 1), 3));
}

double pulser(int down, int right) {
  return 0.6 * bell(std::hypot(down, right), 8);
}

std::vector<Seed> named_seeds() {
  // The formulas have no edge, but with much less room they feel themselves round the torus.
  constexpr int width = 32;
  return {{"glider", width, glider, Rule::glider(), "glider"},
          {"pulser", width, pulser, Rule::pulser(), "pulser"}};
}

std::optional<Seed> built_in(std::string_view name) {
  const auto seeds = named_seeds();
  const auto seed = std::ranges::find(seeds, name, &Seed::name);
  return seed == seeds.end() ? std::nullopt : std::optional{*seed};
}

}  // namespace

std::vector<std::string> seed_names() {
  std::vector<std::string> names;
  std::ranges::transform(named_seeds(), std::back_inserter(names), &Seed::name);
  return names;
}

Seed seed_named(std::string_view name) {
  const auto seed = built_in(support::lower_case(name));
  if (!seed) {
    throw support::Error{
        "there is no seed or file called '{}': give glider, pulser or a CSV file.{}", name,
        support::suggestion(name, seed_names())};
  }
  return *seed;
}

Seed seed_from_csv(std::string_view text, const std::string& name) {
  auto csv = read_csv(text, name);
  const auto namesake = built_in(csv.rule_name);
  if (!namesake) {
    throw support::Error{"{}:1: there is no rule called {:?}: give glider or pulser", name,
                         csv.rule_name.substr(0, 40)};
  }
  const auto height = static_cast<int>(csv.rows.size());
  const auto width = static_cast<int>(csv.rows.front().size());
  auto value_at = [rows = std::move(csv.rows), height, width](int down, int right) {
    const int row = down + (height / 2);
    const int column = right + (width / 2);
    const bool is_inside = row >= 0 && row < height && column >= 0 && column < width;
    return is_inside ? rows[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)] : 0;
  };
  return {name, std::max(height, width), std::move(value_at), namesake->rule, csv.rule_name};
}

Seed load_seed(const std::string& name_or_file) {
  std::error_code ignored;
  if (built_in(name_or_file) || !std::filesystem::exists(name_or_file, ignored)) {
    return seed_named(name_or_file);
  }
  const auto text = support::read_file(name_or_file, notation::largest_file);
  if (text.size() > notation::largest_file) {
    throw support::Error{"{}: it is over the limit of {} MiB; a seed is at most {} values a side",
                         name_or_file, notation::largest_file >> 20U, largest_size};
  }
  return seed_from_csv(text, name_or_file);
}

int smallest_size(const Seed& seed) {
  return std::max(seed.width, ring().width());
}

World place(const Seed& seed, int size) {
  if (size > largest_size) {
    throw support::Error{"a size of {} is too large: the limit is {}", size, largest_size};
  }
  if (size < smallest_size(seed)) {
    throw support::Error{"a size of {} is too small: {} needs at least {}", size,
                         seed.width > ring().width() ? seed.name : "the ring of neighbours",
                         smallest_size(seed)};
  }
  return {Grid::centred(size, seed.value_at), ring(), seed.rule};
}

}  // namespace lenia
