#pragma once

#include "cell.hpp"
#include "neighbourhood.hpp"
#include "position.hpp"

// Stage 4: class Generation, the whole plane at one moment.
