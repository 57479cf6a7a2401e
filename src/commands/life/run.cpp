#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <iterator>

#include "commands/life/commands.hpp"
#include "life/tick.hpp"
#include "notation/plaintext.hpp"
#include "notation/points.hpp"
#include "notation/rle.hpp"
#include "notation/rule_text.hpp"

namespace commands {
namespace {

std::string as_json(const notation::Pattern& pattern, std::int64_t generation) {
  const auto box = notation::box_around(pattern.cells);
  const nlohmann::ordered_json report{
      {"generation", generation},
      {"population", std::ranges::distance(pattern.cells)},
      {"rule", notation::write_rule(pattern.rule)},
      {"box",
       {{"x", box.corner.x}, {"y", box.corner.y}, {"width", box.width}, {"height", box.height}}},
  };
  return report.dump() + '\n';
}

// The caption is a comment in a .cells file, so a picture can be piped into another run.
std::string as_picture(const notation::Pattern& pattern, std::int64_t generation) {
  return fmt::format("! generation {}, population {}\n{}", generation,
                     std::ranges::distance(pattern.cells), notation::write_plaintext(pattern));
}

}  // namespace

std::string run(const RunOptions& options) {
  auto pattern = load(options.pattern);
  for (std::int64_t done = 0; done < options.generations; ++done) {
    pattern.cells = life::tick(pattern.cells, pattern.rule);
  }
  if (options.format == "rle") {
    return notation::write_rle(pattern);
  }
  if (options.format == "cells") {
    return notation::write_plaintext(pattern);
  }
  return options.format == "json" ? as_json(pattern, options.generations)
                                  : as_picture(pattern, options.generations);
}

}  // namespace commands
