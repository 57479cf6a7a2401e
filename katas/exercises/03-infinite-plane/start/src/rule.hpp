#pragma once

#include "cell.hpp"

// Stage 5: class Rule, which knows the counts for birth and for survival.
