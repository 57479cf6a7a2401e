#pragma once

#include <set>
#include <utility>

namespace life {

using Cells = std::set<std::pair<int, int>>;

Cells tick(const Cells& cells);

}  // namespace life
