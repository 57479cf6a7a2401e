#include "simulator/command/arguments.hpp"

#include <charconv>
#include <cstdint>
#include <iostream>
#include <map>
#include <memory>
#include <string>

#include "simulator/command/commands.hpp"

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
                  "A name from 'life list', a file, an apgcode, or - for standard input")
      ->required();
  command.add_option("--rule", choice.rule,
                     "A rule such as B36/S23, in place of the pattern's own");
  auto* const board =
      command.add_option("--board", choice.board, "A board with a dead border, such as 200x100")
          ->type_name("WxH");
  command.add_flag("--wrap", choice.wraps, "Join the board's edges into a torus")->needs(board);
}

void add_engine(CLI::App& command, engines::Plan& plan) {
  using engines::Kind;
  static const std::map<std::string, Kind> kinds{{"auto", Kind::automatic},
                                                 {"values", Kind::values},
                                                 {"tiles", Kind::tiles},
                                                 {"hashlife", Kind::hashlife}};
  command
      .add_option_function<std::string>(
          "--engine", [&plan](const std::string& name) { plan.kind = kinds.at(name); },
          "What runs it; values is the kata's own tick")
      ->check(CLI::IsMember(kinds))
      ->default_str("auto");
  command
      .add_option_function<std::size_t>(
          "--memory", [&plan](std::size_t mebibytes) { plan.memory_bytes = mebibytes << 20U; },
          "The most memory that the engine may take, in MiB")
      ->transform(whole_number())
      ->check(CLI::Range(1, 1 << 20).description(""))
      ->type_name("MIB")
      ->default_str(std::to_string(plan.memory_bytes >> 20U));
}

namespace {

void add_run(CLI::App& app) {
  const auto options = std::make_shared<commands::RunOptions>();
  auto& command = *app.add_subcommand("run", "Print a pattern after some generations");
  add_pattern(command, options->pattern);
  command.add_option("-n,--generations", options->generations, "How many ticks to run")
      ->transform(whole_number());
  add_engine(command, options->plan);
  command
      .add_option("--format", options->format,
                  "What to write: a picture, unless this or the name of --output says otherwise")
      ->check(CLI::IsMember({"picture", "rle", "cells", "life106", "json"}));
  command.add_option("-o,--output", options->output, "Write to this file, whole or not at all")
      ->type_name("FILE");
  command.footer(R"(Examples:
  life run xq4_153 --generations 100 --board 8x8 --wrap
  life run gosper-glider-gun --generations 1000000000 --format json
  life run acorn --generations 5206 --output ash.rle)");
  command.callback([options] { std::cout << commands::run(*options); });
}

void add_classify(CLI::App& app) {
  const auto options = std::make_shared<commands::ClassifyOptions>();
  auto& command = *app.add_subcommand("classify", "Say what becomes of a pattern");
  add_pattern(command, options->pattern);
  command.add_option("--limit", options->limit, "The last generation to try")
      ->transform(whole_number());
  add_engine(command, options->plan);
  command.add_option("--format", options->format, "What to print")
      ->check(CLI::IsMember({"text", "json"}));
  command.footer(R"(Examples:
  life classify lwss
  life classify r-pentomino --board 40x40 --limit 10000 --format json)");
  command.callback([options] { std::cout << commands::classify(*options); });
}

}  // namespace

void add_pattern_commands(CLI::App& app) {
  app.add_subcommand("list", "List the built-in patterns")->callback([] { std::cout << list(); });
  add_run(app);
  add_classify(app);
}

}  // namespace commands
