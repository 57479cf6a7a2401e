#include "life/support/filmstrip.hpp"

#include <algorithm>
#include <sstream>
#include <vector>

#include "life/support/picture.hpp"
#include "life/tick.hpp"

namespace life {
namespace {

std::vector<std::string> frames_of(const std::string& filmstrip) {
  std::vector<std::string> frames;
  std::size_t first_in_band = 0;
  std::istringstream lines{filmstrip};
  for (std::string line; std::getline(lines, line);) {
    std::istringstream rows{line};
    auto frame = first_in_band;
    for (std::string row; rows >> row; ++frame) {
      frames.resize(std::max(frames.size(), frame + 1));
      frames[frame] += row + '\n';
    }
    const bool line_was_empty = frame == first_in_band;
    if (line_was_empty) {
      first_in_band = frames.size();
    }
  }
  return frames;
}

}  // namespace

testing::AssertionResult evolves_as_drawn(const std::string& filmstrip) {
  const auto frames = frames_of(filmstrip);
  if (frames.size() < 2) {
    return testing::AssertionFailure() << "a filmstrip needs a seed and at least one more frame";
  }
  for (std::size_t number = 1; number < frames.size(); ++number) {
    const auto expected = drawn(frames[number]);
    const auto actual = tick(drawn(frames[number - 1]));
    if (actual != expected) {
      return testing::AssertionFailure()
             << "generation " << number << " should have " << testing::PrintToString(expected)
             << "\nbut has " << testing::PrintToString(actual) << '\n';
    }
  }
  return testing::AssertionSuccess();
}

}  // namespace life
