#pragma once

#include <exception>

namespace support {

class Interrupted : public std::exception {
 public:
  explicit Interrupted(int signal) : signal_{signal} {}
  int signal() const { return signal_; }
  const char* what() const noexcept override { return "interrupted"; }

 private:
  int signal_;
};

// From now on Ctrl-C and its kin only take note, so that destructors get to clean up.
// A program that calls this must call throw_if_interrupted wherever it waits or works for long.
void defer_interruptions();

void throw_if_interrupted();

}  // namespace support
