#pragma once

#include <string_view>

#include "simulator/plane/pattern.hpp"

namespace notation {

// Tells the format by the content. An error reads "NAME:LINE: cause".
plane::Pattern read_pattern(std::string_view text, std::string_view name);

}  // namespace notation
