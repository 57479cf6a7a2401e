#include "support/text.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <cctype>
#include <functional>
#include <numeric>

#include "support/error.hpp"

namespace support {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> costs(to.size() + 1);
  std::iota(costs.begin(), costs.end(), 0);
  for (const char letter : from) {
    auto diagonal = costs[0]++;
    for (std::size_t index = 1; index <= to.size(); ++index) {
      const auto substitution = diagonal + (letter == to[index - 1] ? 0 : 1);
      diagonal = std::exchange(costs[index],
                               std::min({substitution, costs[index] + 1, costs[index - 1] + 1}));
    }
  }
  return costs.back();
}

// The byte-order mark is the first of the units.
std::string from_utf16(std::string_view bytes) {
  const std::size_t low = bytes.starts_with('\xFF') ? 0 : 1;
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]); };
  std::u16string units;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    units += static_cast<char16_t>(byte(at + low) + (256 * byte(at + 1 - low)));
  }
  try {
    return utf8::utf16to8(units);
  } catch (const utf8::exception&) {
    throw Error{"its UTF-16 is damaged; save it again as UTF-8"};
  }
}

}  // namespace

std::string_view decoded(std::string_view bytes, std::string& storage) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    bytes = storage = from_utf16(bytes);
  }
  return without_mark(bytes);
}

std::string_view without_mark(std::string_view text) {
  return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

std::vector<std::string_view> lines_of(std::string_view text) {
  text = without_mark(text);
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const auto length = std::min(text.find_first_of("\r\n"), text.size());
    lines.push_back(text.substr(0, length));
    text.remove_prefix(length);
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
  }
  return lines;
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

std::string lower_case(std::string_view text) {
  std::string lowered{text};
  std::ranges::transform(lowered, lowered.begin(), [](unsigned char letter) {
    return static_cast<char>(std::tolower(letter));
  });
  return lowered;
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string replaced(std::string text, std::string_view old_part, std::string_view new_part) {
  for (auto at = text.find(old_part); !old_part.empty() && at != std::string::npos;
       at = text.find(old_part, at + new_part.size())) {
    text.replace(at, old_part.size(), new_part);
  }
  return text;
}

std::pair<std::size_t, std::size_t> common_ends(std::string_view one, std::string_view other) {
  const auto first = std::ranges::mismatch(one, other).in1 - one.begin();
  const auto last =
      std::mismatch(one.rbegin(), one.rend() - first, other.rbegin(), other.rend() - first).first -
      one.rbegin();
  return {static_cast<std::size_t>(first), static_cast<std::size_t>(last)};
}

std::string printable(std::string_view text) {
  const auto valid = utf8::replace_invalid(replaced(std::string{text}, "\r\n", "\n"));
  std::string safe;
  for (auto at = valid.begin(); at != valid.end();) {
    const auto letter = utf8::next(at, valid.end());
    const bool is_control = (letter < ' ' && letter != '\n') || (letter >= 0x7F && letter < 0xA0);
    if (letter == '\t') {
      safe += "    ";
    } else {
      utf8::append(is_control ? '?' : letter, std::back_inserter(safe));
    }
  }
  return safe;
}

std::string in_lines(std::string text, std::size_t width) {
  for (std::size_t start = 0; start + width < text.size();) {
    const auto end = std::min(text.find('\n', start), text.rfind(' ', start + width));
    if (end == std::string::npos || end < start) {
      break;
    }
    text[end] = '\n';
    start = end + 1;
  }
  return text;
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string suggestion(std::string_view word, const std::vector<std::string>& names) {
  const auto wanted = lower_case(word);
  const auto distance = [&](const std::string& name) { return edit_distance(wanted, name); };
  auto closest = std::ranges::min_element(names, {}, distance);
  if (closest != names.end() && distance(*closest) > std::max<std::size_t>(2, word.size() / 3)) {
    closest = std::ranges::find_if(names, [&](const auto& name) { return contains(name, wanted); });
  }
  return closest == names.end() ? "" : fmt::format(" Did you mean '{}'?", *closest);
}

std::string fingerprint(std::string_view content) {
  return fmt::format("{:016x}", std::hash<std::string_view>{}(content));
}

}  // namespace support
