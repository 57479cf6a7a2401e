#include <fmt/format.h>

#include <cstdio>
#include <filesystem>
#include <system_error>
#include <vector>

#include "simulator/command/commands.hpp"
#include "simulator/notation/catalogue.hpp"
#include "simulator/notation/formats.hpp"
#include "support/environment.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace commands {
namespace {

std::vector<std::string> catalogue_names() {
  std::vector<std::string> names;
  for (const auto& entry : notation::catalogue()) {
    names.emplace_back(entry.name);
  }
  return names;
}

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
  throw support::Error{"'{}' is not a file, an apgcode or a name in '{}'.{}", source,
                       support::as_typed("life list"),
                       support::suggestion(source, catalogue_names())};
}

}  // namespace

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
