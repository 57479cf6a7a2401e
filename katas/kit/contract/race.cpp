#include <gtest/gtest.h>
#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <ctime>
#include <fstream>
#include <iostream>
#include <string>

#include "seeds.hpp"

// Times one design for `dojo compare`. It prints the design's extent, the kilobytes that
// a soup took, and the seconds for that soup and for a glider.
namespace design {
struct Chosen;
}

namespace {

using Design = design::Adapter<design::Chosen>;

constexpr design::Board board{200, 200};
constexpr int ticks = 100;

// The most that this process has held so far.
long peak_kilobytes() {
#ifdef __APPLE__
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss / 1024;
#else
  // On Linux, getrusage would count the program that started this one.
  std::ifstream status{"/proc/self/status"};
  long kilobytes = 0;
  for (std::string word; status >> word && word != "VmHWM:";) {
  }
  status >> kilobytes;
  return kilobytes;
#endif
}

// Processor time, which other programs on the machine disturb less than the clock's.
double time_once(const design::Cells& seed) {
  const auto start = std::clock();
  Design::advance(seed, board, ticks);
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

// Disturbances only ever add time, so the best run is the truest.
double time_again(const design::Cells& seed, double best) {
  constexpr std::chrono::duration<double> patience{0.5};
  const auto end = std::chrono::steady_clock::now() + patience;
  while (best < patience.count() && std::chrono::steady_clock::now() < end) {
    best = std::min(best, time_once(seed));
  }
  return best;
}

TEST(TheRace, IsRun) {
  const auto soup = contract::soup(board, 1);
  const auto glider = contract::drawn(".O. ..O OOO");
  const auto before = peak_kilobytes();
  const auto first_run = time_once(soup);
  const auto kilobytes = peak_kilobytes() - before;
  const auto soup_time = time_again(soup, first_run);
  const auto glider_time = time_again(glider, time_once(glider));
  constexpr std::array extents{"bounded", "unbounded", "wrapping"};
  EXPECT_GT(soup_time, 0);
  std::cout << "\nrace: " << extents.at(static_cast<std::size_t>(Design::extent())) << ' '
            << kilobytes << ' ' << soup_time << ' ' << glider_time << '\n';
}

}  // namespace
