#pragma once

#include <cstdint>

namespace rule_by_rule {

enum class Cell : std::uint8_t { dead, alive };

}  // namespace rule_by_rule
