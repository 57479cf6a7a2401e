#include "show.hpp"

#include <ctime>
#include <fstream>
#include <iostream>
#include <random>

#include "board.hpp"
#include "timetable.hpp"

int run_show() {
  return Show{}.run();
}

int Show::run() {
  const Timetable timetable{now()};
  screen() << "Life at " << timetable.clock() << '\n';

  Board board{*open_pattern()};
  if (board.is_empty()) {
    const unsigned seed = random() % 1000;
    screen() << "Soup " << seed << '\n';
    board = Board{seed};
  }

  int shown = 0;
  while (shown < timetable.frames()) {
    screen() << '\n' << board.drawn();
    shown++;
    if (!board.step()) {
      screen() << "Settled\n";
      break;
    }
  }
  return shown;
}

std::time_t Show::now() {
  return std::time(nullptr);
}

std::unique_ptr<std::istream> Show::open_pattern() {
  return std::make_unique<std::ifstream>("today.cells");
}

unsigned Show::random() {
  return std::random_device{}();
}

std::ostream& Show::screen() {
  return std::cout;
}
