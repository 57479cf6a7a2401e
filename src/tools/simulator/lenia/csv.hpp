#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lenia {

// One or more rows of equal length, with 0 to 255 scaled to 0 to 1. Errors begin `name:line:`.
std::vector<std::vector<float>> read_csv(std::string_view text, std::string_view name);

// The NAME of a first line `#Lenia version=1 rule=NAME`, which read_csv passes over.
std::optional<std::string> read_rule_name(std::string_view text, std::string_view name);

}  // namespace lenia
