#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "simulator/command/load.hpp"
#include "simulator/displays/images/shot.hpp"
#include "simulator/displays/scene.hpp"
#include "simulator/engines/engine.hpp"

// The subcommands that show a game in motion.
namespace commands {

struct Timing {
  std::int64_t from = 0;                      // Ticks before the first frame.
  std::optional<std::int64_t> generations{};  // Ticks after it.
  std::int64_t delay = 100;                   // Milliseconds for each frame.
  bool starts_paused = false;
};

struct PictureOptions {
  std::string output{};  // A file, or "-" for standard output.
  std::string format{};  // Empty to go by the output's extension.
  std::int64_t every = 1;
  std::optional<std::int64_t> cell_size{};
  std::optional<plane::Box> window{};
};

struct WatchOptions {
  PatternChoice pattern{};
  engines::Plan plan{};
  Timing timing{};
  PictureOptions picture{};
};

struct LeniaOptions {
  std::string seed{};
  std::optional<int> size{};
  std::string format = "frames";
  Timing timing{.delay = 16};
  PictureOptions picture{};
};

void play(const WatchOptions& options);
void render(const WatchOptions& options);
void run_lenia(const LeniaOptions& options);

// What Life and Lenia share.
void play(displays::Scene& scene, const Timing& timing);
displays::Shot shot_for(const PictureOptions& picture, const Timing& timing);
void draw(displays::Scene& scene, const displays::Shot& shot, const std::string& output);

}  // namespace commands
