#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace support {

// A file's bytes as UTF-8 with no byte-order mark. They may be UTF-16, if they start with its mark.
// The answer is a view of the bytes or of `storage`, since a file may be too large to copy lightly.
std::string_view decoded(std::string_view bytes, std::string& storage);
std::string_view without_mark(std::string_view text);

// Lines end in LF, CRLF or CR. A leading byte-order mark is dropped.
std::vector<std::string_view> lines_of(std::string_view text);
std::vector<std::string_view> lines_of(std::string&& text) = delete;  // The views would dangle.

std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);
bool contains(std::string_view text, std::string_view part);
std::string replaced(std::string text, std::string_view old_part, std::string_view new_part);

// UTF-8 spends several bytes on some.
inline bool starts_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

inline unsigned count_characters(std::string_view text) {
  return static_cast<unsigned>(std::ranges::count_if(text, starts_character));
}

// How many bytes two texts share at their starts, and then how many of the rest at their ends.
std::pair<std::size_t, std::size_t> common_ends(std::string_view one, std::string_view other);

// Safe to send to a terminal: valid UTF-8, with no control character but the line feed.
std::string printable(std::string_view text);

// Broken at spaces. The usual width is that of a commit's message.
std::string in_lines(std::string text, std::size_t width = 72);

// "1 test", "2 tests".
std::string counted(std::size_t count, std::string_view noun);

// " Did you mean 'glider'?" if one of the names is close to the word, and otherwise nothing.
std::string suggestion(std::string_view word, const std::vector<std::string>& names);

// Sixteen hexadecimal digits that name a content in a cache. No defence against forgery.
std::string fingerprint(std::string_view content);

}  // namespace support
