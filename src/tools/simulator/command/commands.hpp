#pragma once

#include <CLI/CLI.hpp>

// Each subcommand of `life` has a file, with its options and what it does.
namespace commands {

void add_list(CLI::App& app);
void add_run(CLI::App& app);
void add_classify(CLI::App& app);
void add_play(CLI::App& app);
void add_render(CLI::App& app);
void add_lenia(CLI::App& app);
void add_serve(CLI::App& app);

}  // namespace commands
