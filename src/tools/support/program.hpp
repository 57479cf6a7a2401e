#pragma once

#include <cstdio>
#include <exception>
#include <iostream>

#include "support/error.hpp"
#include "support/interruption.hpp"
#include "support/text.hpp"

namespace support {

// The frame of every main: it turns what `body` answers or throws into an exit status.
int run_program(const char* name, const auto& body) noexcept {
  try {
    const Exit exit = body();
    if (!std::cout.flush() || std::fflush(stdout) != 0) {
      throw Error{"cannot write to standard output"};
    }
    return static_cast<int>(exit);
  } catch (const Interrupted& interrupted) {
    return 128 + interrupted.signal();
  } catch (const std::exception& error) {
    std::cerr << name << ": " << printable(error.what()) << '\n';
    return static_cast<int>(Exit::bad_input);
  }
}

}  // namespace support
