#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <iterator>

#include "commands/life/commands.hpp"
#include "engines/engine.hpp"
#include "notation/plaintext.hpp"
#include "notation/points.hpp"
#include "notation/rle.hpp"
#include "notation/rule_text.hpp"

namespace commands {
namespace {

std::string as_json(const notation::Pattern& pattern, std::int64_t generation) {
  const auto box = notation::box_around(generation_of(pattern));
  const nlohmann::ordered_json report{
      {"generation", generation},
      {"population", std::ranges::distance(generation_of(pattern))},
      {"rule", notation::write_rule(pattern.rule)},
      {"box",
       {{"x", box.corner.x}, {"y", box.corner.y}, {"width", box.width}, {"height", box.height}}},
  };
  return report.dump() + '\n';
}

// The caption is a comment in a .cells file, so a picture can be piped into another run.
std::string as_picture(const notation::Pattern& pattern, std::int64_t generation) {
  return fmt::format("! generation {}, population {}\n{}", generation,
                     std::ranges::distance(generation_of(pattern)),
                     notation::write_plaintext(pattern));
}

}  // namespace

std::string run(const RunOptions& options) {
  auto pattern = load(options.pattern);
  const auto engine = engines::start(pattern, {.stride = options.generations});
  engine->advance(options.generations);
  pattern.cells = engine->cells_in(engine->box());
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
