// The subcommands of `life`. Each is added with its options and what it does.
#pragma once

#include <CLI/CLI.hpp>

#include <cstdint>
#include <optional>
#include <string>

#include "simulator/engines/engine.hpp"

namespace commands {

void add_run(CLI::App& app);
void add_classify(CLI::App& app);
void add_play(CLI::App& app);
void add_render(CLI::App& app);
void add_lenia(CLI::App& app);
void add_serve(CLI::App& app);

// The rest is what several of them share.

CLI::Validator whole_number(std::int64_t least = 0, std::int64_t most = INT64_MAX);

struct PatternChoice {
  std::string source;  // A catalogue name, a file, an apgcode, or "-" for standard input.
  std::optional<std::string> rule{};   // In place of the pattern's own.
  std::optional<std::string> board{};  // Likewise, as "200x100".
  bool wraps = false;
};

// PATTERN, and the options that change it.
void add_pattern(CLI::App& command, PatternChoice& choice);
plane::Pattern load(const PatternChoice& choice);

// --engine and --memory.
void add_engine(CLI::App& command, engines::Plan& plan);

}  // namespace commands
