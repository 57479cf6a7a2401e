#pragma once

#include <string_view>

#include "life/generation.hpp"
#include "life/rule.hpp"

namespace notation {

struct Pattern {
  life::Generation cells{};
  life::Rule rule = life::Rule::conway();
};

// Tells the format by the content. An error reads "NAME:LINE: cause".
Pattern read_pattern(std::string_view text, std::string_view name);

}  // namespace notation
