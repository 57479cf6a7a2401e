#pragma once

#include <cstddef>
#include <optional>

namespace support {

struct ScreenSize {
  std::size_t columns = 80;
  std::size_t rows = 24;
};

// Nothing if there is no terminal, or it does not know its size.
std::optional<ScreenSize> screen_size();

}  // namespace support
