#pragma once

#include <fmt/core.h>

#include <cctype>
#include <string>
#include <string_view>

#include "notation/pattern.hpp"

namespace notation {

// One format, fed a trimmed line at a time. It throws the cause; the caller adds the file and line.
class Reader {
 public:
  virtual ~Reader() = default;
  virtual void read(std::string_view line) = 0;
  virtual Pattern finish() = 0;
};

inline std::string describe_character(char character) {
  const auto byte = static_cast<unsigned char>(character);
  return std::isprint(byte) != 0 ? fmt::format("'{}'", character)
                                 : fmt::format("byte 0x{:02X}", byte);
}

}  // namespace notation
