#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "notation/pattern.hpp"

namespace notation {

// One format, fed a line at a time. It throws the cause; the caller adds the file and line.
class Reader {
 public:
  virtual ~Reader() = default;
  virtual void read(std::string_view line) = 0;
  virtual Pattern finish() = 0;
};

// Gathers live cells in any order, within the limits.
class Collector {
 public:
  // Takes its memory at once, because a vector that grows needs twice as much while it does.
  explicit Collector(std::size_t file_size);

  void add(Run run);
  Runs finish() { return tidied(std::move(runs_)); }

 private:
  Runs runs_;
  std::int64_t population_ = 0;
};

[[noreturn]] void refuse_population();
std::int64_t checked_coordinate(std::int64_t number);

// These take something off the front of the text, after any spaces.
bool take_if(std::string_view& text, std::string_view expected);
void take(std::string_view& text, std::string_view expected);
std::int64_t take_number(std::string_view& text);
Point take_point(std::string_view& text);  // "x y" or "x,y".
void take_end(std::string_view text);

// For messages: short, and with nothing in it that a terminal would act on.
std::string excerpt(std::string_view text);
std::string describe_character(char character);

}  // namespace notation
