#pragma once

#include <gmock/gmock.h>

#include <compare>
#include <functional>
#include <ostream>
#include <set>
#include <string>

// What the exercises' tests are written with. Your own design should not need any of it.
namespace kit {

struct Spot {
  int row;
  int column;

  auto operator<=>(const Spot&) const = default;
};

// Live cells, drawn with 'O' for alive and '.' for dead. White space separates the rows, and the
// top left is row 0, column 0.
class Picture {
 public:
  explicit Picture(const std::string& drawing = "");

  // Just large enough to reach from the origin to each spot. Spots may be negative.
  explicit Picture(std::set<Spot> living);

  const std::set<Spot>& living() const { return living_; }
  bool is_alive(int row, int column) const { return living_.contains({row, column}); }
  int height() const { return height_; }
  int width() const { return width_; }

  // The same cells in the same places. How much dead space was drawn makes no difference.
  bool operator==(const Picture& other) const { return living_ == other.living_; }

 private:
  std::set<Spot> living_;
  int height_ = 0;
  int width_ = 0;
};

void PrintTo(const Picture& picture, std::ostream* out);

// EXPECT_TRUE(looks_like(actual, "O. .O")). A failure draws expected, actual and difference.
testing::AssertionResult looks_like(const Picture& actual, const Picture& expected);
testing::AssertionResult looks_like(const Picture& actual, const std::string& expected);

// A filmstrip is two or more pictures side by side, a generation apart. It may go on below an
// empty line. Each frame is given to `next`, which must answer with the following one.
testing::AssertionResult evolves_as_drawn(const std::function<Picture(const Picture&)>& next,
                                          const std::string& filmstrip);

}  // namespace kit
