#pragma once

#include <CLI/CLI.hpp>

#include <cstdint>
#include <optional>
#include <string>

#include "simulator/command/play.hpp"
#include "simulator/displays/images/shot.hpp"

// Drawing to a file, which Life and Lenia share.
namespace commands {

struct PictureOptions {
  std::string output{};  // A file, or "-" for standard output.
  std::string format{};  // Empty to go by the output's extension.
  std::int64_t every = 1;
  std::optional<std::int64_t> cell_size{};
  std::optional<plane::Box> window{};
};

// --every, --cell-size and --window.
void add_framing(CLI::App& command, PictureOptions& picture);

displays::Shot shot_for(const PictureOptions& picture, const Timing& timing);
void draw(displays::MovingScene& scene, const displays::Shot& shot, const std::string& output);

}  // namespace commands
