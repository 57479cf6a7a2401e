#include "simulator/displays/terminal/screen.hpp"

#include <curses.h>
#include <langinfo.h>
#include <unistd.h>

#include <array>
#include <cctype>
#include <clocale>
#include <csignal>
#include <cstdio>
#include <map>
#include <numeric>
#include <string>

#include "support/environment.hpp"
#include "support/interruption.hpp"

namespace displays {
namespace {

// Of the 256 colours, these run from black through blue, green and yellow to white.
constexpr std::array<short, 15> heat{16, 17, 18,  19,  25,  31,  37, 43,
                                     42, 77, 113, 149, 185, 221, 230};

short pair_for(std::size_t upper, std::size_t lower) {
  return static_cast<short>(1 + (upper * heat.size()) + lower);
}

bool start_heat_colours() {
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

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

int leave_open(std::FILE* /*file*/) {
  return 0;
}

void leave_curses(SCREEN* curses) {
  endwin();
  delscreen(curses);
}

class Curses final : public Screen {
 public:
  Curses(File keyboard, SCREEN* curses)
      : keyboard_{std::move(keyboard)},
        curses_{curses, leave_curses},
        has_blocks_{std::string_view{nl_langinfo(CODESET)} == "UTF-8"},
        has_heat_{has_blocks_ && start_heat_colours()} {
    cbreak();
    noecho();
    curs_set(0);
    keypad(stdscr, true);
    set_escdelay(25);
  }

  int rows() const override { return getmaxy(stdscr); }
  int columns() const override { return getmaxx(stdscr); }

  void put_cells(int row, int column, Shade upper, Shade lower) override {
    constexpr std::array blocks{" ", "▄", "▀", "█"};
    constexpr std::array letters{" ", ",", "\"", "#"};
    const auto& glyphs = has_blocks_ ? blocks : letters;
    attr_set(A_NORMAL, 0, nullptr);
    mvaddstr(row, column, glyphs.at((2 * step_of(upper, 2)) + step_of(lower, 2)));
  }

  void put_shades(int row, int column, Shade upper, Shade lower) override {
    if (has_heat_) {
      attr_set(A_NORMAL, pair_for(step_of(upper, heat.size()), step_of(lower, heat.size())),
               nullptr);
      mvaddstr(row, column, "▀");
    } else {
      put_text(row, column, std::string{ink_for(std::midpoint(upper, lower))}, Look::plain);
    }
  }

  void put_text(int row, int column, std::string_view text, Look look) override {
    constexpr std::array<attr_t, 3> attributes{A_NORMAL, A_DIM, A_REVERSE};
    attr_set(attributes.at(static_cast<std::size_t>(look)), 0, nullptr);
    mvaddnstr(row, column, std::string{text}.c_str(), columns() - column);
  }

  void present() override { refresh(); }

  std::optional<char> next_key(std::chrono::milliseconds patience) override {
    timeout(static_cast<int>(patience.count()));
    const int key = getch();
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
  File keyboard_;
  std::unique_ptr<SCREEN, void (*)(SCREEN*)> curses_;
  bool has_blocks_;
  bool has_heat_;
};

}  // namespace

std::unique_ptr<Screen> open_screen() {
  if (isatty(STDOUT_FILENO) == 0 || support::environment("TERM") == "dumb") {
    return nullptr;
  }
  // Standard input may have brought the pattern.
  File keyboard = isatty(STDIN_FILENO) == 1 ? File{stdin, leave_open}
                                            : File{std::fopen("/dev/tty", "r"), std::fclose};
  if (!keyboard) {
    return nullptr;
  }
  std::setlocale(LC_CTYPE, "");
  auto* const curses = newterm(nullptr, stdout, keyboard.get());
  if (curses == nullptr) {
    return nullptr;
  }
  support::defer_interruptions();
  return std::make_unique<Curses>(std::move(keyboard), curses);
}

}  // namespace displays
