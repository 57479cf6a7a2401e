#include <nlohmann/json.hpp>

#include <algorithm>
#include <mutex>
#include <utility>

#include "simulator/engines/engine.hpp"
#include "simulator/notation/catalogue.hpp"
#include "simulator/notation/formats.hpp"
#include "simulator/server/reasons.hpp"
#include "simulator/server/server.hpp"
#include "support/error.hpp"
#include "support/json.hpp"

namespace canvas {
namespace {

using nlohmann::json;
using plane::Pattern;
using support::Error;

constexpr auto json_type = "application/json";
constexpr int possible_counts = 9;
// JavaScript's numbers are exact well past this.
constexpr auto largest_number = notation::largest_coordinate;

std::int64_t whole(const json& number, std::string_view name, std::int64_t least,
                   std::int64_t most) {
  if (!number.is_number_integer() || number.get<double>() < static_cast<double>(least) ||
      number.get<double>() > static_cast<double>(most)) {
    throw Error{"{} must be a whole number from {} to {}", name, least, most};
  }
  return number.get<std::int64_t>();
}

void require_room_for(std::int64_t population) {
  if (population > limits::population) {
    throw Error{"{} live cells are more than the canvas takes, {}; 'life run' can go further",
                population, limits::population};
  }
}

plane::Runs runs_from(const json& cells) {
  if (!cells.is_array() || cells.size() % 2 != 0) {
    throw Error{"cells must be a list that gives x and y in turn"};
  }
  require_room_for(static_cast<std::int64_t>(cells.size() / 2));
  const auto coordinate = [&](std::size_t at) {
    return whole(cells[at], "a coordinate", -largest_number, largest_number);
  };
  plane::Runs runs;
  for (std::size_t at = 0; at < cells.size(); at += 2) {
    runs.push_back({.start = {.y = coordinate(at + 1), .x = coordinate(at)}});
  }
  return plane::tidied(std::move(runs));
}

std::optional<plane::Board> board_from(const json& board) {
  if (board.is_null()) {
    return std::nullopt;
  }
  return plane::Board{whole(board.at("width"), "the width", 0, notation::largest_board_side),
                      whole(board.at("height"), "the height", 0, notation::largest_board_side),
                      board.at("wraps").get<bool>()};
}

// Cells that are off their board are moved to its middle.
Pattern pattern_from(const std::string& body) try {
  if (std::ranges::count_if(body, [](char mark) { return mark == '[' || mark == '{'; }) > 100) {
    throw Error{"this is not a world: it has too many lists and objects"};
  }
  const auto world = json::parse(body);
  const auto universe = notation::read_universe(world.at("rule").get<std::string>());
  const Pattern pattern{
      .cells = runs_from(world.at("cells")),
      .rule = universe.rule,
      .generation = whole(world.at("generation"), "the generation", 0, largest_number)};
  const auto board = universe.board ? universe.board : board_from(world.at("board"));
  return board ? placed_on(*board, pattern) : pattern;
} catch (const json::exception& error) {
  throw Error{"this is not a world: {:.200}", error.what()};
}

json frame_of(const Pattern& pattern) {
  const auto runs = runs_of(pattern);
  require_room_for(population_of(runs));
  auto cells = json::array();
  for (const auto& [start, length] : runs) {
    for (auto x = start.x; x < start.x + length; ++x) {
      cells.push_back(whole(x, "a coordinate", -largest_number, largest_number));
      cells.push_back(whole(start.y, "a coordinate", -largest_number, largest_number));
    }
  }
  json frame{{"rule", notation::write_rule(pattern.rule)},
             {"generation", whole(pattern.generation, "the generation", 0, largest_number)},
             {"board", nullptr}};
  frame["cells"] = std::move(cells);
  if (const auto board = pattern.board) {
    frame["board"] = {{"x", board->corner().x},
                      {"y", board->corner().y},
                      {"width", board->width},
                      {"height", board->height},
                      {"wraps", board->wraps}};
  }
  return frame;
}

void add_reasons(json& frame, const Pattern& pattern) {
  for (const auto cell : {life::Cell::dead(), life::Cell::alive()}) {
    for (int neighbours = 0; neighbours < possible_counts; ++neighbours) {
      const auto [change, name, text] = reason_for(cell, neighbours, pattern.rule);
      frame["reasons"].push_back({{"change", change}, {"name", name}, {"text", text}});
    }
  }
  auto& verdicts = frame["verdicts"] = json::array();
  for (const auto& [point, is_alive, neighbours] : situations_in(pattern)) {
    verdicts.push_back(point.x);
    verdicts.push_back(point.y);
    verdicts.push_back((is_alive ? possible_counts : 0) + neighbours);
  }
}

Reply run(const Request& request) {
  auto pattern = pattern_from(request.body);
  const auto engine = engines::start(pattern, {.memory_bytes = limits::engine_bytes});
  auto frames = frames_for(request, [&](int steps) {
    engine->advance(steps);
    const auto before = std::exchange(pattern.cells, engine->cells_in(engine->box()));
    pattern.generation += steps;
    auto frame = frame_of(pattern);
    frame["settled"] = steps > 0 && pattern.cells == before;
    if (request.text("explain") == "true") {
      add_reasons(frame, pattern);
    }
    return support::dumped(frame) + ',';
  });
  frames.back() = ']';
  return {json_type, '[' + frames};
}

// A small file can unpack into a great deal, so files take turns.
Reply read(const Request& request) {
  static std::mutex turn;
  const std::scoped_lock lock{turn};
  const auto pattern = notation::read_pattern(request.body, request.text("name"));
  auto frame = frame_of(pattern);
  frame["warnings"] = pattern.warnings;
  return {json_type, support::dumped(frame)};
}

Reply rle(const Request& request) {
  return {"text/plain", notation::write_rle(pattern_from(request.body))};
}

Reply start(const Pattern& opening) {
  json start{{"world", frame_of(opening)}};
  for (const auto& entry : notation::catalogue) {
    start["catalogue"].push_back(
        {{"name", entry.name}, {"description", entry.description}, {"rle", entry.rle}});
  }
  return {json_type, support::dumped(start)};
}

}  // namespace

Routes life_routes(const Pattern& opening) {
  return {{"GET /api/life/start", [reply = start(opening)](const Request&) { return reply; }},
          {"POST /api/life/read", read},
          {"POST /api/life/run", run},
          {"POST /api/life/rle", rle}};
}

}  // namespace canvas
