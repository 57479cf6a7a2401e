#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lenia {

struct Csv {
  std::vector<std::vector<float>> rows;  // One or more of equal length, with 255 scaled to 1.
  std::string rule_name = "glider";  // Or the NAME of a first line `#Lenia version=1 rule=NAME`.
};

// Errors begin `name:line:`.
Csv read_csv(std::string_view text, std::string_view name);

}  // namespace lenia
