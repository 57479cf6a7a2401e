#pragma once

#include <optional>
#include <string>

#include "simulator/plane/pattern.hpp"

namespace commands {

struct PatternChoice {
  std::string source;  // A catalogue name, a file, an apgcode, or "-" for standard input.
  std::optional<std::string> rule{};   // In place of the pattern's own.
  std::optional<std::string> board{};  // Likewise, as "200x100".
  bool wraps = false;
};

plane::Pattern load(const PatternChoice& choice);

}  // namespace commands
