#include "show.hpp"

#include <ctime>
#include <fstream>
#include <iostream>
#include <random>

#include "board.hpp"
#include "timetable.hpp"

int run_show() {
  const Timetable timetable{std::time(nullptr)};
  std::cout << "Life at " << timetable.clock() << '\n';

  std::ifstream file{"today.cells"};
  Board board{file};
  if (board.is_empty()) {
    const unsigned seed = std::random_device{}() % 1000;
    std::cout << "Soup " << seed << '\n';
    board = Board{seed};
  }

  int shown = 0;
  while (shown < timetable.frames()) {
    std::cout << '\n' << board.drawn();
    shown++;
    if (!board.step()) {
      std::cout << "Settled\n";
      break;
    }
  }
  return shown;
}
