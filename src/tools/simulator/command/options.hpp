#pragma once

#include <CLI/CLI.hpp>

#include <cstdint>

#include "simulator/command/load.hpp"
#include "simulator/engines/engine.hpp"

// The options that several subcommands take.
namespace commands {

CLI::Validator whole_number();
CLI::Validator between(std::int64_t least, std::int64_t most);

// PATTERN, and the options that change it.
void add_pattern(CLI::App& command, PatternChoice& choice);

// --engine and --memory.
void add_engine(CLI::App& command, engines::Plan& plan);

}  // namespace commands
