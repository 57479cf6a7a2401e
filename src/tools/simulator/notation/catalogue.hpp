#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "simulator/notation/formats.hpp"

namespace notation {

struct CatalogueEntry {
  std::string_view name;
  std::string_view description;
  std::string_view rle;
};

inline constexpr auto catalogue = std::to_array<CatalogueEntry>({
    {"empty", "no cells", "!"},
    {"single-cell", "dies at once", "o!"},
    {"domino", "two cells; dies at once", "2o!"},
    {"triomino-hook", "dies in two ticks", "2o$2bo!"},
    {"triomino-v", "dies in two ticks", "obo$bo!"},
    {"triomino-diagonal", "dies in two ticks", "o$bo$2bo!"},
    {"triomino-l", "becomes a block", "2o$o!"},
    {"triomino-line", "the blinker", "3o!"},
    {"tetromino-square", "the block", "2o$2o!"},
    {"tetromino-line", "becomes a beehive", "4o!"},
    {"tetromino-s", "becomes a beehive", "b2o$2o!"},
    {"tetromino-l", "becomes a beehive", "3o$o!"},
    {"tetromino-t", "becomes four blinkers", "3o$bo!"},
    {"block", "still life", "2o$2o!"},
    {"beehive", "still life", "b2o$o2bo$b2o!"},
    {"flower", "still life; also called the tub", "bo$obo$bo!"},
    {"loaf", "still life", "b2o$o2bo$bobo$2bo!"},
    {"boat", "still life", "2o$obo$bo!"},
    {"tub", "still life; also called the flower", "bo$obo$bo!"},
    {"pond", "still life", "b2o$o2bo$o2bo$b2o!"},
    {"blinker", "oscillator of period 2", "3o!"},
    {"toad", "oscillator of period 2", "b3o$3o!"},
    {"beacon", "oscillator of period 2", "2o$2o$2b2o$2b2o!"},
    {"pulsar", "oscillator of period 3",
     "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$"
     "2b3o3b3o!"},
    {"pentadecathlon", "oscillator of period 15", "2bo4bo$2ob4ob2o$2bo4bo!"},
    {"glider", "spaceship; travels diagonally", "bo$2bo$3o!"},
    {"lwss", "the lightweight spaceship", "bo2bo$o$o3bo$4o!"},
    {"hwss", "the heavyweight spaceship", "3b2o$bo4bo$o$o5bo$6o!"},
    {"mwss", "the middleweight spaceship", "3bo$bo3bo$o$o4bo$5o!"},
    {"gosper-glider-gun", "fires a glider every 30 ticks",
     "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$"
     "12b2o!"},
    {"r-pentomino", "five cells that take 1103 ticks to settle", "b2o$2o$bo!"},
    {"diehard", "vanishes after 130 ticks", "6bo$2o$bo3b3o!"},
    {"acorn", "seven cells that take 5206 ticks to settle", "bo$3bo$2o2b3o!"},
});

inline std::optional<Pattern> catalogue_pattern(std::string_view name) {
  const std::span<const CatalogueEntry> all = catalogue;
  const auto entry = std::ranges::find(all, name, &CatalogueEntry::name);
  return entry == all.end() ? std::nullopt : std::optional{read_pattern(entry->rle, name)};
}

}  // namespace notation
