#pragma once

#include <termios.h>

#include <chrono>
#include <optional>
#include <string>

namespace support {

// Whether a person is there: standard input and output are both a terminal.
bool is_interactive();

// While this lives, keys arrive one at a time and unechoed. The terminal is put back on every way
// out, provided that interruptions are deferred.
class Keyboard {
 public:
  Keyboard();
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;
  ~Keyboard();

  // One character, or a whole escape sequence such as "\033[A". Nothing if the time runs out.
  std::optional<std::string> next_key(std::chrono::milliseconds patience) const;

 private:
  termios original_{};
  termios unbuffered_{};
};

// Wipes the screen and goes to its top.
constexpr const char* clear_screen = "\033[H\033[2J";

}  // namespace support
