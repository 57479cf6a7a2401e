#pragma once

#include <CLI/CLI.hpp>

#include "simulator/command/load.hpp"
#include "simulator/engines/engine.hpp"

namespace commands {

CLI::Validator whole_number();

// PATTERN, and the options that change it.
void add_pattern(CLI::App& command, PatternChoice& choice);

// --engine and --memory.
void add_engine(CLI::App& command, engines::Plan& plan);

void add_pattern_commands(CLI::App& app);
void add_watching_commands(CLI::App& app);
void add_serve_command(CLI::App& app);

}  // namespace commands
