#include "support/includes.hpp"

#include "support/text.hpp"

namespace support {

std::optional<Include> include_on(std::string_view line) {
  constexpr std::string_view directive = "include";
  line = trimmed(line);
  while (!line.starts_with('#') && contains(line, "*/")) {
    line = trimmed(line.substr(line.find("*/") + 2));
  }
  if (!line.starts_with('#') || !trimmed(line.substr(1)).starts_with(directive)) {
    return std::nullopt;
  }
  const auto operand = trimmed(trimmed(line.substr(1)).substr(directive.size()));
  if (!operand.starts_with('"') && !operand.starts_with('<')) {
    return Include{Include::Form::other, std::string{operand}};
  }
  return Include{operand.starts_with('"') ? Include::Form::quoted : Include::Form::angled,
                 std::string{operand.substr(1, operand.find_first_of("\">", 1) - 1)}};
}

std::vector<Include> includes_in(std::string_view text) {
  std::vector<Include> includes;
  for (const auto line : lines_of(text)) {
    if (const auto include = include_on(line)) {
      includes.push_back(*include);
    }
  }
  return includes;
}

}  // namespace support
