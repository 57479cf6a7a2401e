#pragma once

#include <string>

#include "life/generation.hpp"

namespace life {

// 'O' is alive and '.' is dead. White space separates rows; the top left is row 0, column 0.
Generation drawn(const std::string& picture);

}  // namespace life
