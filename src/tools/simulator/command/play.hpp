#pragma once

#include <CLI/CLI.hpp>

#include <cstdint>
#include <optional>
#include <string>

#include "simulator/displays/scene.hpp"

// Playing, which Life and Lenia share.
namespace commands {

struct Timing {
  std::int64_t from = 0;                      // Ticks before the first frame.
  std::optional<std::int64_t> generations{};  // Ticks after it.
  std::int64_t delay = 100;                   // Milliseconds for each frame.
  bool starts_paused = false;
};

// --from, --delay, and the option called `length`.
void add_timing(CLI::App& command, Timing& timing, const std::string& length,
                const std::string& length_help);
void add_pause(CLI::App& command, Timing& timing);
std::string keys_and(const std::string& examples);

void play(displays::MovingScene& scene, const Timing& timing);

}  // namespace commands
