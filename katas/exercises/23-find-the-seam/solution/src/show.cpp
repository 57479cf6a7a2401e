#include "show.hpp"

#include <ctime>
#include <fstream>
#include <iostream>
#include <random>

#include "board.hpp"
#include "timetable.hpp"

int play_show(std::time_t now, std::istream& pattern, unsigned random, std::ostream& screen) {
  const Timetable timetable{now};
  screen << "Life at " << timetable.clock() << '\n';

  Board board{pattern};
  if (board.is_empty()) {
    const unsigned seed = random % 1000;
    screen << "Soup " << seed << '\n';
    board = Board{seed};
  }

  int shown = 0;
  while (shown < timetable.frames()) {
    screen << '\n' << board.drawn();
    shown++;
    if (!board.step()) {
      screen << "Settled\n";
      break;
    }
  }
  return shown;
}

int run_show() {
  std::ifstream file{"today.cells"};
  return play_show(std::time(nullptr), file, std::random_device{}(), std::cout);
}
