#pragma once

#include <cstddef>
#include <string>

#include "dojo/compare/design.hpp"

namespace dojo {

// Two designs' code, concern by concern, in lines of at most so many characters. Where there is no
// room for two columns, one goes below the other.
std::string side_by_side(const Design& left, const Design& right, std::size_t width);

}  // namespace dojo
