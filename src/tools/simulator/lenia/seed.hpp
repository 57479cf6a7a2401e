#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "simulator/lenia/rule.hpp"
#include "simulator/lenia/world.hpp"

namespace lenia {

// A starting shape, and the rule that it lives by. Bad input in this file throws support::Error.
struct Seed {
  std::string name;
  int width;
  std::function<double(int down, int right)> value_at;  // Measured from its middle.
  Rule rule;
  std::string rule_name = "glider";  // A rule goes by the name of the seed that it was made for.
};

std::vector<std::string> seed_names();
Seed seed_named(std::string_view name);

// Rows of numbers from 0 to 255, which live by the glider's rule unless a heading names another.
// Messages call the text `name`.
Seed seed_from_csv(std::string_view text, const std::string& name);

// What a user typed: a seed's name, or the path of a CSV file.
Seed load_seed(const std::string& name_or_file);

// Room for the seed and for the ring.
int smallest_size(const Seed& seed);

// The seed in the middle of a torus, whose size runs from smallest_size(seed) to largest_size.
World place(const Seed& seed, int size);

}  // namespace lenia
