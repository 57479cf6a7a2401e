#include "simulator/command/commands.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cstdio>
#include <filesystem>
#include <map>
#include <system_error>
#include <vector>

#include "simulator/notation/catalogue.hpp"
#include "simulator/notation/formats.hpp"
#include "support/environment.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace commands {
namespace {

std::string name_of(const std::string& source) {
  return source == "-" ? "standard input" : source;
}

plane::Pattern read_source(const std::string& source) {
  if (source == "-") {
    const auto name = name_of(source);
    return notation::read_pattern(support::read_stream(stdin, name, notation::largest_file), name);
  }
  if (auto pattern = notation::catalogue_pattern(source)) {
    return *std::move(pattern);
  }
  std::error_code failure;
  if (std::filesystem::exists(source, failure)) {
    return notation::read_pattern(support::read_file(source, notation::largest_file), source);
  }
  if (notation::is_apgcode(source)) {
    return notation::read_pattern(source, source);
  }
  if (failure) {
    throw support::Error{"cannot read {}: {}", source, failure.message()};
  }
  std::vector<std::string> names(notation::catalogue.size());
  std::ranges::transform(notation::catalogue, names.begin(), [](auto& it) { return it.name; });
  throw support::Error{"'{}' is not a file, an apgcode or a name in '{}'.{}", source,
                       support::as_typed("life list"), support::suggestion(source, names)};
}

}  // namespace

// CLI11 alone would read 010 as eight and clamp a number that is too large.
CLI::Validator whole_number(std::int64_t least, std::int64_t most) {
  const auto normalise = [=](std::string& text) -> std::string {
    std::int64_t number = 0;
    const auto* const end = text.data() + text.size();
    const auto [stop, failure] = std::from_chars(text.data(), end, number);
    if (failure != std::errc{} || stop != end || number < least || number > most) {
      return fmt::format("'{}' is not a whole number from {} to {}", text, least, most);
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
      ->transform(whole_number(1, 1 << 20))
      ->type_name("MIB")
      ->default_str(std::to_string(plan.memory_bytes >> 20U));
}

plane::Pattern load(const PatternChoice& choice) {
  auto chosen = choice.rule ? notation::read_universe(*choice.rule) : notation::Universe{};
  if (choice.board) {
    if (chosen.board) {
      throw support::Error{"--rule and --board both give a board; leave one out"};
    }
    chosen.board = notation::read_board_size(*choice.board);
    chosen.board->wraps = choice.wraps;
  }
  auto pattern = read_source(choice.source);
  for (const auto& warning : pattern.warnings) {
    fmt::print(stderr, "life: warning: {}: {}\n", name_of(choice.source), warning);
  }
  if (choice.rule) {
    pattern.rule = chosen.rule;
  }
  return chosen.board ? placed_on(*chosen.board, std::move(pattern)) : std::move(pattern);
}

}  // namespace commands
