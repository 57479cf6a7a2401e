#pragma once

#include "by_variant.hpp"

// We expect new questions more often than new kinds, and callers treat a fate as a value.
namespace chosen = by_variant;
