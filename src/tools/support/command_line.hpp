#pragma once

#include <CLI/CLI.hpp>

#include <memory>
#include <string>
#include <utility>

#include "support/environment.hpp"
#include "support/program.hpp"

namespace support {

// Newer versions of CLI11 reflow a footer as a paragraph, and ours are tables and examples.
class VerbatimFooter : public CLI::Formatter {
 public:
  explicit VerbatimFooter(std::string program) : program_{std::move(program)} {}

  std::string make_footer(const CLI::App* /*app*/) const override { return ""; }

  std::string make_help(const CLI::App* app, std::string name,
                        CLI::AppFormatMode mode) const override {
    auto help = CLI::Formatter::make_help(app, std::move(name), mode);
    help.erase(help.find_last_not_of(" \n") + 1);
    const auto footer = replaced(app->get_footer(), "\n  " + program_, "\n  " + as_typed(program_));
    return replaced(help, "Usage: " + program_, "Usage: " + as_typed(program_)) +
           (footer.empty() ? "\n" : "\n\n" + footer + "\n");
  }

 private:
  std::string program_;
};

// `define(app, exit)` adds options and callbacks, which leave their result in `exit`.
int run_command(const char* name, int argc, char** argv, const auto& define) noexcept {
  return run_program(name, [&] {
    CLI::App app{"", name};
    app.formatter(std::make_shared<VerbatimFooter>(name));
    app.set_version_flag("--version", std::string{name} + " " + LIFE_VERSION);
    auto exit = Exit::done;
    define(app, exit);
    try {
      app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
      exit = app.exit(error) == 0 ? Exit::done : Exit::bad_input;
    }
    return exit;
  });
}

}  // namespace support
