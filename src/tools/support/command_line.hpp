#pragma once

#include <CLI/CLI.hpp>

#include <cstdio>
#include <exception>
#include <iostream>
#include <string>

#include "support/error.hpp"
#include "support/interruption.hpp"

namespace support {

// The frame of every main. `define` adds options and callbacks, which leave their result in `exit`.
inline int run_command(const char* name, int argc, char** argv,
                       void (*define)(CLI::App& app, Exit& exit)) noexcept {
  try {
    CLI::App app{"", name};
    app.set_version_flag("--version", std::string{name} + " " + LIFE_VERSION);
    auto exit = Exit::done;
    define(app, exit);
    try {
      app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
      exit = app.exit(error) == 0 ? Exit::done : Exit::bad_input;
    }
    if (!std::cout.flush() || std::fflush(stdout) != 0) {
      throw Error{"cannot write to standard output"};
    }
    return static_cast<int>(exit);
  } catch (const Interrupted& interrupted) {
    return 128 + interrupted.signal();
  } catch (const std::exception& error) {
    std::cerr << name << ": " << error.what() << '\n';
    return static_cast<int>(Exit::bad_input);
  }
}

}  // namespace support
