#pragma once

#include <curses.h>

#include <chrono>
#include <cstdio>
#include <memory>
#include <optional>
#include <string_view>

#include "displays/raster.hpp"

namespace displays {

// The whole terminal, through curses. It is put back as it was on every way out.
class Screen {
 public:
  enum class Look { plain, faint, inverse };

  // None if standard output is not a terminal that can be drawn on, or there is no keyboard.
  static std::unique_ptr<Screen> open();

  Screen(const Screen&) = delete;
  Screen(Screen&&) = delete;
  Screen& operator=(const Screen&) = delete;
  Screen& operator=(Screen&&) = delete;
  ~Screen();

  int rows() const;
  int columns() const;

  // A character is two squares, one above the other.
  void put_cells(int row, int column, Shade upper, Shade lower) const;
  void put_shades(int row, int column, Shade upper, Shade lower) const;
  // ASCII, cut off at the edge.
  void put_text(int row, int column, std::string_view text, Look look) const;
  void present() const;

  // Arrows are told as h, j, k and l, and a resize as a key with no meaning.
  std::optional<char> next_key(std::chrono::milliseconds patience) const;

 private:
  using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

  Screen(File keyboard, SCREEN* curses);

  File keyboard_;
  SCREEN* curses_;
  WINDOW* window_;
  bool has_blocks_;
  bool has_heat_;
};

}  // namespace displays
