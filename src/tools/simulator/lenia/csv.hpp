#pragma once

#include <string_view>
#include <vector>

namespace lenia {

// One or more rows of equal length, with 0 to 255 scaled to 0 to 1. Errors begin `name:line:`.
std::vector<std::vector<float>> read_csv(std::string_view text, std::string_view name);

}  // namespace lenia
