#pragma once

#include <string>
#include <string_view>

namespace support {

enum class Style { bold = 1, faint = 2, red = 31, green = 32, yellow = 33, cyan = 36 };

// The text as it is, unless standard output is a terminal and NO_COLOR is unset.
std::string styled(Style style, std::string_view text);

}  // namespace support
