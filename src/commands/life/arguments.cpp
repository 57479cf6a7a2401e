#include "commands/life/arguments.hpp"

#include <charconv>
#include <cstdint>
#include <iostream>
#include <memory>
#include <string>

#include "commands/life/commands.hpp"

namespace commands {

// CLI11 alone would read 010 as eight and clamp a number that is too large.
CLI::Validator whole_number() {
  const auto normalise = [](std::string& text) -> std::string {
    std::int64_t number = 0;
    const auto* const end = text.data() + text.size();
    const auto [stop, failure] = std::from_chars(text.data(), end, number);
    if (failure != std::errc{} || stop != end || number < 0) {
      return "'" + text + "' is not a whole number from 0 to 2^63 - 1";
    }
    text = std::to_string(number);
    return "";
  };
  return {normalise, ""};
}

void add_pattern(CLI::App& command, PatternChoice& choice) {
  command
      .add_option("PATTERN", choice.source,
                  "A name from 'life list', a file, or - for standard input")
      ->required();
  command.add_option("--rule", choice.rule,
                     "A rule such as B36/S23, in place of the pattern's own");
}

namespace {

void add_run(CLI::App& app) {
  const auto options = std::make_shared<commands::RunOptions>();
  auto& command = *app.add_subcommand("run", "Print a pattern after some generations");
  add_pattern(command, options->pattern);
  command.add_option("-n,--generations", options->generations, "How many ticks to run")
      ->transform(whole_number());
  command.add_option("--format", options->format, "What to print")
      ->check(CLI::IsMember({"picture", "rle", "cells", "json"}));
  command.callback([options] { std::cout << commands::run(*options); });
}

void add_classify(CLI::App& app) {
  const auto options = std::make_shared<commands::ClassifyOptions>();
  auto& command = *app.add_subcommand("classify", "Say what becomes of a pattern");
  add_pattern(command, options->pattern);
  command.add_option("--limit", options->limit, "The last generation to try")
      ->transform(whole_number());
  command.add_option("--format", options->format, "What to print")
      ->check(CLI::IsMember({"text", "json"}));
  command.callback([options] { std::cout << commands::classify(*options); });
}

}  // namespace

void add_pattern_commands(CLI::App& app) {
  app.add_subcommand("list", "List the built-in patterns")->callback([] { std::cout << list(); });
  add_run(app);
  add_classify(app);
}

}  // namespace commands
