#pragma once

#include "by_virtual.hpp"

namespace chosen = by_virtual;
