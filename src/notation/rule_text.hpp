#pragma once

#include <string>
#include <string_view>

#include "life/rule.hpp"

namespace notation {

// B3/S23, b3s23, S23/B3, 23/3 (survival first) and Life all name the same rule.
life::Rule read_rule(std::string_view text);

std::string write_rule(const life::Rule& rule);

}  // namespace notation
