#pragma once

#include <gtest/gtest.h>

#include "trials.hpp"

namespace design {

// CMake lists the adapter of every folder. `dojo compare` lists none, and links chosen.cpp instead.
#ifdef CONTRACT_DESIGNS
using Designs = testing::Types<CONTRACT_DESIGNS>;
#else
using Designs = testing::Types<Adapter<struct Chosen>>;
#endif

}  // namespace design
