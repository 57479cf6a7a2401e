#pragma once

#include <array>

enum class Colour { red, blue, green, yellow };

inline constexpr std::array all_colours{Colour::red, Colour::blue, Colour::green, Colour::yellow};
