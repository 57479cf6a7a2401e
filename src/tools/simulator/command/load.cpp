#include "simulator/command/load.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <vector>

#include "simulator/notation/apgcode.hpp"
#include "simulator/notation/catalogue.hpp"
#include "simulator/notation/limits.hpp"
#include "simulator/notation/reading.hpp"
#include "simulator/notation/rule_text.hpp"
#include "support/error.hpp"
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

// Stops just past the limit, which the notation then refuses, so that endless input ends too.
std::string bytes_from(std::FILE* file, const std::string& name) {
  std::string bytes;
  std::array<char, 65536> piece{};
  while (bytes.size() <= notation::largest_file && std::feof(file) == 0) {
    bytes.append(piece.data(), std::fread(piece.data(), 1, piece.size(), file));
    if (std::ferror(file) != 0) {
      throw support::Error{"cannot read {}: {}", name, std::strerror(errno)};
    }
  }
  return bytes;
}

std::string name_of(const std::string& source) {
  return source == "-" ? "standard input" : source;
}

plane::Pattern read_source(const std::string& source) {
  if (source == "-") {
    return notation::read_pattern(bytes_from(stdin, name_of(source)), name_of(source));
  }
  if (auto pattern = notation::catalogue_pattern(source)) {
    return *std::move(pattern);
  }
  const auto close = [](std::FILE* file) { std::fclose(file); };
  if (const std::unique_ptr<std::FILE, decltype(close)> file{std::fopen(source.c_str(), "rb")}) {
    return notation::read_pattern(bytes_from(file.get(), source), source);
  }
  const int failure = errno;
  if (notation::is_apgcode(source)) {
    return notation::read_pattern(source, source);
  }
  if (failure != ENOENT) {
    throw support::Error{"cannot read {}: {}", source, std::strerror(failure)};
  }
  throw support::Error{"'{}' is not a file, an apgcode or a name in 'life list'.{}", source,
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
  if (pattern.cells_left_out > 0) {
    fmt::print(stderr, "life: warning: left out {} beyond the board that {} gives\n",
               support::counted(static_cast<std::size_t>(pattern.cells_left_out), "live cell"),
               choice.source);
  }
  if (pattern.warning) {
    fmt::print(stderr, "life: warning: {}: {}\n", name_of(choice.source), *pattern.warning);
  }
  if (choice.rule) {
    pattern.rule = chosen.rule;
  }
  if (chosen.board) {
    return plane::placed_on(*chosen.board, std::move(pattern));
  }
  return pattern;
}

}  // namespace commands
