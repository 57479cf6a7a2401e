#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "simulator/command/load.hpp"
#include "simulator/engines/engine.hpp"

// Each subcommand of `life`, from its options to the text that it prints.
namespace commands {

struct RunOptions {
  PatternChoice pattern;
  std::int64_t generations = 1;
  engines::Plan plan;
  std::string format;  // If empty, the output file's name decides, and failing that a picture.
  std::optional<std::string> output;
};

struct ClassifyOptions {
  PatternChoice pattern;
  std::int64_t limit = 2000;
  engines::Plan plan;
  std::string format = "text";
};

std::string list();
std::string run(const RunOptions& options);
std::string classify(const ClassifyOptions& options);

}  // namespace commands
