#pragma once

#include <cstdint>
#include <string>

#include "commands/life/load.hpp"

// Each subcommand of `life`, from its options to the text that it prints.
namespace commands {

struct RunOptions {
  PatternChoice pattern;
  std::int64_t generations = 1;
  std::string format = "picture";
};

struct ClassifyOptions {
  PatternChoice pattern;
  std::int64_t limit = 2000;
  std::string format = "text";
};

std::string list();
std::string run(const RunOptions& options);
std::string classify(const ClassifyOptions& options);

}  // namespace commands
