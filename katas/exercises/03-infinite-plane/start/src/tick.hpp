#pragma once

#include "generation.hpp"
#include "rule.hpp"

// Stage 6: inline Generation tick(const Generation& now, const Rule& rule)
