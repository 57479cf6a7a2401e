#pragma once

#include <CLI/CLI.hpp>

#include <cstdio>
#include <exception>
#include <iostream>
#include <memory>
#include <string>
#include <utility>

#include "support/error.hpp"
#include "support/interruption.hpp"
#include "support/text.hpp"

namespace support {

// Newer versions of CLI11 reflow a footer as a paragraph, and ours are tables and examples.
class VerbatimFooter : public CLI::Formatter {
 public:
  std::string make_footer(const CLI::App* /*app*/) const override { return ""; }

  std::string make_help(const CLI::App* app, std::string name,
                        CLI::AppFormatMode mode) const override {
    auto help = CLI::Formatter::make_help(app, std::move(name), mode);
    help.erase(help.find_last_not_of(" \n") + 1);
    const auto footer = app->get_footer();
    return help + (footer.empty() ? "\n" : "\n\n" + footer + "\n");
  }
};

// The frame of every main. `define` adds options and callbacks, which leave their result in `exit`.
inline int run_command(const char* name, int argc, char** argv,
                       void (*define)(CLI::App& app, Exit& exit)) noexcept {
  try {
    CLI::App app{"", name};
    app.formatter(std::make_shared<VerbatimFooter>());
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
    std::cerr << name << ": " << printable(error.what()) << '\n';
    return static_cast<int>(Exit::bad_input);
  }
}

}  // namespace support
