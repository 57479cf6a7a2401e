#include "life.hpp"

#include <gmock/gmock.h>

// What is the smallest thing that you could ask of a Game of Life?
