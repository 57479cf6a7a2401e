#pragma once

#include "life/generation.hpp"

namespace life {

Generation tick(const Generation& generation);

}  // namespace life
