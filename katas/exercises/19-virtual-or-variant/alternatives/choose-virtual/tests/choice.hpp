#pragma once

#include "by_virtual.hpp"

// Other teams add kinds of their own, and the two questions have not changed for years.
namespace chosen = by_virtual;
