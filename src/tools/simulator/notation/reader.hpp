// What the formats share.
#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>

#include "simulator/notation/file_text.hpp"
#include "simulator/plane/pattern.hpp"
#include "support/error.hpp"

namespace notation {

using plane::Board;
using plane::Box;
using plane::Pattern;
using plane::Point;
using plane::Run;
using plane::Runs;
using support::Error;

// Gathers live cells in any order, within the limits.
class Collector {
 public:
  // Takes its memory at once, because a vector that grows needs twice as much while it does.
  explicit Collector(const Lines& file);

  void add(Run run) { add(std::span{&run, 1}); }
  void add(std::span<const Run> runs);
  Runs finish() { return is_tidy_ ? std::move(runs_) : tidied(std::move(runs_)); }

 private:
  Runs runs_;
  std::int64_t population_ = 0;
  Point end_{.y = std::numeric_limits<std::int64_t>::min()};  // Of the last run.
  bool is_tidy_ = true;
};

std::int64_t checked_coordinate(std::int64_t number);
// Moves cells that were read from the origin to the corner, within the limits.
Runs positioned(Runs runs, Point corner);

// For writers, which write only what could be read back.
void check_reach(Box box);

bool is_made_of(std::string_view text, std::string_view letters);

// These take something off the front of the text, after any spaces.
bool take_if(std::string_view& text, std::string_view expected);
void take(std::string_view& text, std::string_view expected);
std::int64_t take_number(std::string_view& text);
Point take_point(std::string_view& text);                            // "x y" or "x,y".
std::int64_t take_side(std::string_view& text, std::int64_t least);  // Of a board.
void take_end(std::string_view text);

// For messages: short, and with nothing in it that a terminal would act on.
std::string excerpt(std::string_view text);
std::string describe_character(char character);

}  // namespace notation
