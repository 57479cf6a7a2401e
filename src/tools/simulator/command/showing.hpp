// Playing and drawing to a file, which Life and Lenia share.
#pragma once

#include "simulator/command/commands.hpp"
#include "simulator/displays/images/shot.hpp"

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
// --paused, and a legend of the keys above the footer.
void add_keys(CLI::App& command, Timing& timing);

void play(displays::MovingScene& scene, const Timing& timing);

struct PictureOptions {
  std::string output{};   // A file, or "-" for standard output.
  std::string format{};   // Empty to go by the output's extension.
  displays::Shot shot{};  // As far as the options give it. Its window may be empty.
};

// --every, --cell-size and --window.
void add_framing(CLI::App& command, PictureOptions& picture);

displays::Shot shot_for(const PictureOptions& picture, const Timing& timing);
void draw(displays::MovingScene& scene, const displays::Shot& shot, const std::string& output);

}  // namespace commands
