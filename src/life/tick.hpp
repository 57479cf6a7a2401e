#pragma once

#include <set>
#include <utility>

namespace life {

using Position = std::pair<int, int>;
using Cells = std::set<Position>;

Cells tick(const Cells& cells);

}  // namespace life
