#pragma once

#include <curses.h>
#include <langinfo.h>
#include <unistd.h>

#include <array>
#include <cctype>
#include <chrono>
#include <clocale>
#include <csignal>
#include <cstdio>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <string>

#include "simulator/displays/scene.hpp"
#include "support/environment.hpp"
#include "support/interruption.hpp"

namespace displays {

// The whole terminal, through curses. It is put back as it was on every way out.
class Screen {
 public:
  // None if standard output is not a terminal that can be drawn on, or there is no keyboard.
  static std::optional<Screen> open() {
    if (isatty(STDOUT_FILENO) == 0 || support::environment("TERM") == "dumb") {
      return std::nullopt;
    }
    // Standard input may have brought the pattern.
    File keyboard = isatty(STDIN_FILENO) == 1 ? File{stdin, leave_open}
                                              : File{std::fopen("/dev/tty", "r"), std::fclose};
    std::setlocale(LC_CTYPE, "");
    auto* const curses = keyboard ? newterm(nullptr, stdout, keyboard.get()) : nullptr;
    return curses == nullptr ? std::nullopt : std::optional{Screen{std::move(keyboard), curses}};
  }

  int rows() const { return getmaxy(window_); }
  int columns() const { return getmaxx(window_); }

  // A character is two squares, one above the other.
  void put_cells(int row, int column, Shade upper, Shade lower) {
    constexpr std::array blocks{" ", "▄", "▀", "█"};
    constexpr std::array letters{" ", ",", "\"", "#"};
    const auto& glyphs = has_blocks_ ? blocks : letters;
    wattr_set(window_, A_NORMAL, 0, nullptr);
    mvwaddstr(window_, row, column, glyphs.at((2 * step_of(upper, 2)) + step_of(lower, 2)));
  }

  void put_shades(int row, int column, Shade upper, Shade lower) {
    if (has_heat_) {
      wattr_set(window_, A_NORMAL,
                pair_for(step_of(upper, heat.size()), step_of(lower, heat.size())), nullptr);
      mvwaddstr(window_, row, column, "▀");
    } else {
      put_text(row, column, std::string{ink_for(std::midpoint(upper, lower))}, A_NORMAL);
    }
  }

  // ASCII, cut off at the edge.
  void put_text(int row, int column, std::string_view text, attr_t look) {
    wattr_set(window_, look, 0, nullptr);
    mvwaddnstr(window_, row, column, std::string{text}.c_str(), columns() - column);
  }

  void present() { wrefresh(window_); }

  // Arrows are told as h, j, k and l, and a resize as a key with no meaning.
  std::optional<char> next_key(std::chrono::milliseconds patience) {
    wtimeout(window_, static_cast<int>(patience.count()));
    const int key = wgetch(window_);
    support::throw_if_interrupted();
    if (isatty(fileno(keyboard_.get())) == 0) {
      throw support::Interrupted{SIGHUP};
    }
    static const std::map<int, char> arrows{
        {KEY_LEFT, 'h'}, {KEY_DOWN, 'j'}, {KEY_UP, 'k'}, {KEY_RIGHT, 'l'}};
    if (key >= KEY_MIN) {
      return arrows.contains(key) ? arrows.at(key) : '\0';
    }
    return key == ERR ? std::nullopt : std::optional{static_cast<char>(std::tolower(key))};
  }

 private:
  using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

  Screen(File keyboard, SCREEN* curses)
      : keyboard_{std::move(keyboard)},
        curses_{curses, leave_curses},
        has_blocks_{std::string_view{nl_langinfo(CODESET)} == "UTF-8"},
        has_heat_{has_blocks_ && start_heat_colours()} {
    support::defer_interruptions();
    cbreak();
    noecho();
    curs_set(0);
    keypad(window_, true);
    set_escdelay(25);
  }

  // Of the 256 colours, these run from black through blue, green and yellow to white.
  static constexpr std::array<short, 15> heat{16, 17, 18,  19,  25,  31,  37, 43,
                                              42, 77, 113, 149, 185, 221, 230};

  static short pair_for(std::size_t upper, std::size_t lower) {
    return static_cast<short>(1 + (upper * heat.size()) + lower);
  }

  static bool start_heat_colours() {
    if (!support::environment("NO_COLOR").empty() || start_color() == ERR || COLORS != 256) {
      return false;
    }
    use_default_colors();
    for (std::size_t upper = 0; upper < heat.size(); ++upper) {
      for (std::size_t lower = 0; lower < heat.size(); ++lower) {
        init_pair(pair_for(upper, lower), heat.at(upper), heat.at(lower));
      }
    }
    return true;
  }

  static int leave_open(std::FILE* /*file*/) { return 0; }

  static void leave_curses(SCREEN* curses) {
    endwin();
    delscreen(curses);
  }

  File keyboard_;
  std::unique_ptr<SCREEN, void (*)(SCREEN*)> curses_;
  WINDOW* window_ = stdscr;
  bool has_blocks_;
  bool has_heat_;
};

}  // namespace displays
