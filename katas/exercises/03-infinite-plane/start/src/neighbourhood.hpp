#pragma once

#include "position.hpp"

// Stage 3: class Neighbourhood, the eight positions that touch a centre.
