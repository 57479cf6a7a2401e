#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "support/text.hpp"

// From the bytes of a file to its lines, within the limit for a file.
namespace notation {

// Each is above what published patterns need, and together they keep a refusal under 1 GB.
constexpr std::size_t largest_file = std::size_t{128} << 20U;  // In bytes, packed or unpacked.
constexpr std::size_t largest_quadtree = 8'000'000;            // In nodes.
constexpr std::int64_t largest_coordinate = 1'000'000'000'000'000;
constexpr std::int64_t largest_board_side = 2'000'000'000;
constexpr std::int64_t largest_picture_area = 25'000'000;
constexpr std::int64_t largest_picture_width = 19'999;  // Golly breaks a longer line in two.

// As UTF-8, unpacked and with no byte-order mark. Refuses more than the limit.
std::string_view decoded(std::string_view bytes, std::string& storage);
// With gzip.
std::string packed(std::string_view text);

// One at a time, since a list of the lines can be far larger than the file. None ends in a space.
class Lines {
 public:
  explicit Lines(std::string_view text) : text_{text} {}

  std::optional<std::string_view> next() {
    if (at_ >= text_.size()) {
      return std::nullopt;
    }
    line_feed_ = line_feed_ > at_ ? line_feed_ : std::min(text_.find('\n', at_), text_.size());
    auto line = text_.substr(at_, line_feed_ - at_);
    line = line.substr(0, line.find('\r'));
    at_ += line.size();
    at_ += text_.substr(at_).starts_with("\r\n") ? 2U : 1U;
    ++number_;
    return line.substr(0, line.find_last_not_of(" \t\x1A") + 1);  // DOS ended files with 0x1A.
  }

  // The next that is not blank, with no space before it.
  std::optional<std::string_view> next_filled() {
    auto line = next();
    while (line && line->empty()) {
      line = next();
    }
    return line ? std::optional{support::trimmed(*line)} : line;
  }

  std::size_t number() const { return number_; }
  std::string_view whole_text() const { return text_; }

 private:
  std::string_view text_;
  std::size_t at_ = 0;
  std::size_t line_feed_ = 0;
  std::size_t number_ = 0;
};

}  // namespace notation
