#pragma once

#include <set>
#include <utility>

namespace life {

using Position = std::pair<int, int>;
using Generation = std::set<Position>;

Generation tick(const Generation& generation);

}  // namespace life
