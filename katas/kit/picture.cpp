#include "kit/picture.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>
#include <utility>
#include <vector>

namespace kit {
namespace {

constexpr int largest_side = 60;

// The part of the plane to draw, which always takes in the origin.
struct Window {
  int top = 0;
  int left = 0;
  int bottom = 0;
  int right = 0;

  Window& take_in(const Picture& picture) {
    bottom = std::max(bottom, picture.height() - 1);
    right = std::max(right, picture.width() - 1);
    for (const auto [row, column] : picture.living()) {
      top = std::min(top, row);
      left = std::min(left, column);
    }
    return *this;
  }

  bool is_drawable() const {
    return top > -largest_side && left > -largest_side && bottom < largest_side &&
           right < largest_side;
  }

  std::string row(int index, const std::function<char(int, int)>& mark) const {
    std::string text;
    for (int column = left; column <= right; ++column) {
      text += mark(index, column);
    }
    return text;
  }

  std::string corner() const {
    return top == 0 && left == 0 ? ""
                                 : "The top left is row " + std::to_string(top) + ", column " +
                                       std::to_string(left) + ".\n";
  }
};

auto marks_of(const Picture& picture) {
  return [&picture](int row, int column) { return picture.is_alive(row, column) ? 'O' : '.'; };
}

std::string listed(const Picture& picture) {
  std::ostringstream text;
  for (const auto [row, column] : picture.living()) {
    text << " (" << row << ", " << column << ")";
  }
  return picture.living().empty() ? " nothing" : text.str();
}

std::string side_by_side(const Picture& expected, const Picture& actual) {
  const auto window = Window{}.take_in(expected).take_in(actual);
  if (!window.is_drawable()) {
    return "too large to draw\nexpected:" + listed(expected) + "\nactual:" + listed(actual) + '\n';
  }
  const auto difference = [&](int row, int column) {
    const char wrong = actual.is_alive(row, column) ? '+' : '-';
    return actual.is_alive(row, column) == expected.is_alive(row, column) ? '.' : wrong;
  };
  const auto padded = [&](std::string text) {
    text.resize(static_cast<std::size_t>(std::max(window.right - window.left + 1, 8)) + 3, ' ');
    return text;
  };
  auto text = "    " + padded("expected") + padded("actual") + "difference\n";
  for (int row = window.top; row <= window.bottom; ++row) {
    text += "    " + padded(window.row(row, marks_of(expected))) +
            padded(window.row(row, marks_of(actual))) + window.row(row, difference) + '\n';
  }
  return text + "+ is alive and should be dead; - is dead and should be alive.\n" + window.corner();
}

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
    first_in_band = frame == first_in_band ? frames.size() : first_in_band;
  }
  return frames;
}

}  // namespace

Picture::Picture(const std::string& drawing) {
  std::istringstream rows{drawing};
  for (std::string row; rows >> row; ++height_) {
    if (row.find_first_not_of(".O") != std::string::npos) {
      throw std::invalid_argument{"a picture holds only '.' and capital 'O', unlike the row " +
                                  row};
    }
    int column = 0;
    for (const char mark : row) {
      if (mark == 'O') {
        living_.insert({height_, column});
      }
      width_ = std::max(width_, ++column);
    }
  }
}

Picture::Picture(std::set<Spot> living) : living_{std::move(living)} {
  for (const auto [row, column] : living_) {
    height_ = std::max(height_, row + 1);
    width_ = std::max(width_, column + 1);
  }
}

void PrintTo(const Picture& picture, std::ostream* out) {
  const auto window = Window{}.take_in(picture);
  if (!window.is_drawable()) {
    *out << "too large to draw:" << listed(picture);
    return;
  }
  for (int row = window.top; row <= window.bottom; ++row) {
    *out << "\n    " << window.row(row, marks_of(picture));
  }
  *out << '\n' << window.corner();
}

testing::AssertionResult looks_like(const Picture& actual, const Picture& expected) {
  if (actual == expected) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << "the pictures differ\n" << side_by_side(expected, actual);
}

testing::AssertionResult looks_like(const Picture& actual, const std::string& expected) {
  return looks_like(actual, Picture{expected});
}

testing::AssertionResult evolves_as_drawn(const std::function<Picture(const Picture&)>& next,
                                          const std::string& filmstrip) {
  const auto frames = frames_of(filmstrip);
  if (frames.size() < 2) {
    return testing::AssertionFailure() << "a filmstrip needs a seed and at least one more frame";
  }
  for (std::size_t number = 1; number < frames.size(); ++number) {
    const Picture expected{frames[number]};
    if (const auto actual = next(Picture{frames[number - 1]}); actual != expected) {
      return testing::AssertionFailure() << "generation " << number << " is wrong\n"
                                         << side_by_side(expected, actual);
    }
  }
  return testing::AssertionSuccess();
}

}  // namespace kit
