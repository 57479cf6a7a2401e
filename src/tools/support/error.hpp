#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace support {

enum class Exit { done = 0, not_yet = 1, bad_input = 2 };

// Bad input or a bad environment. The message is for the user, and names the cause.
class Error : public std::runtime_error {
 public:
  template <typename... Values>
  explicit Error(fmt::format_string<Values...> format, Values&&... values)
      : std::runtime_error{fmt::format(format, std::forward<Values>(values)...)} {}
};

}  // namespace support
