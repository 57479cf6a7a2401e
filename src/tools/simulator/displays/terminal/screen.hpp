#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string_view>

#include "simulator/displays/raster.hpp"

namespace displays {

// The whole terminal. It is put back as it was on every way out.
class Screen {
 public:
  enum class Look { plain, faint, inverse };

  virtual ~Screen() = default;

  virtual int rows() const = 0;
  virtual int columns() const = 0;

  // A character is two squares, one above the other.
  virtual void put_cells(int row, int column, Shade upper, Shade lower) = 0;
  virtual void put_shades(int row, int column, Shade upper, Shade lower) = 0;
  // ASCII, cut off at the edge.
  virtual void put_text(int row, int column, std::string_view text, Look look) = 0;
  virtual void present() = 0;

  // Arrows are told as h, j, k and l, and a resize as a key with no meaning.
  virtual std::optional<char> next_key(std::chrono::milliseconds patience) = 0;
};

// None if standard output is not a terminal that can be drawn on, or there is no keyboard.
std::unique_ptr<Screen> open_screen();

}  // namespace displays
