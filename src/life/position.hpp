#pragma once

#include <utility>

namespace life {

using Position = std::pair<int, int>;

}  // namespace life
