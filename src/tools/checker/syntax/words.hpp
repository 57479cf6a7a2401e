#pragma once

#include <algorithm>
#include <cctype>
#include <string>
#include <string_view>
#include <vector>

namespace calisthenics {

inline bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

inline bool starts_as_one_of(std::string_view word,
                             std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(starts, [&](auto start) { return word.starts_with(start); });
}

// In lower case, split at underscores, digits and changes from lower to upper case.
inline std::vector<std::string> words_of(std::string_view name) {
  std::vector<std::string> words{""};
  bool follows_lower_case = false;
  for (const char byte : name) {
    const auto letter = static_cast<unsigned char>(byte);
    const bool is_separator = letter == '_' || std::isdigit(letter) != 0;
    if (is_separator || (follows_lower_case && std::isupper(letter) != 0)) {
      words.emplace_back();
    }
    if (!is_separator) {
      words.back() += static_cast<char>(std::tolower(letter));
    }
    follows_lower_case = std::isupper(letter) == 0;
  }
  std::erase(words, "");
  return words;
}

}  // namespace calisthenics
