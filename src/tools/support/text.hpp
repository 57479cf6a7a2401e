#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace support {

// Lines end in LF, CRLF or CR. A leading byte-order mark is dropped.
std::vector<std::string_view> lines_of(std::string_view text);
std::vector<std::string_view> lines_of(std::string&& text) = delete;  // The views would dangle.

std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);
bool contains(std::string_view text, std::string_view part);
std::string replaced(std::string text, std::string_view old_part, std::string_view new_part);

// Safe to send to a terminal: valid UTF-8, with no control character but the line feed.
std::string printable(std::string_view text);

// "1 test", "2 tests".
std::string counted(std::size_t count, std::string_view noun);

// " Did you mean 'glider'?" if one of the names is close to the word, and otherwise nothing.
std::string suggestion(std::string_view word, const std::vector<std::string>& names);

// Sixteen hexadecimal digits that name a content in a cache. No defence against forgery.
std::string fingerprint(std::string_view content);

}  // namespace support
