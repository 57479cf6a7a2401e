#pragma once

#include <string_view>

#include "simulator/displays/raster.hpp"

namespace displays {

// The fuller a cell, the more ink.
inline char ink_for(Shade shade) {
  constexpr std::string_view inks = " .:-=+*#%@";
  return inks[step_of(shade, inks.size())];
}

}  // namespace displays
