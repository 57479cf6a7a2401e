#include <algorithm>

#include "simulator/notation/formats.hpp"
#include "simulator/notation/rows.hpp"

namespace notation {
namespace {

constexpr std::string_view generation_word = "generation";

Board read_size(std::string_view line) try {
  const auto rows = take_side(line, 1);
  const auto columns = take_side(line, 1);
  take_end(line);
  return {.width = columns, .height = rows};
} catch (const Error& cause) {
  throw Error{"the numbers of rows and columns, such as '4 8', belong here: {}", cause.what()};
}

Runs read_rows(Lines& lines, Board board) {
  Collector cells{lines};
  for (std::int64_t rows = 0; rows < board.height; ++rows) {
    const auto row = lines.next_filled();
    if (!row) {
      throw Error{"it ends after {} of its {} rows", rows, board.height};
    }
    read_row(*row, board.corner() + Point{.y = rows}, cells);
    if (std::ssize(*row) != board.width) {
      throw Error{"this row is {} wide, but the size is {} and {}", row->size(),
                  support::counted(static_cast<std::size_t>(board.height), "row"),
                  support::counted(static_cast<std::size_t>(board.width), "column")};
    }
  }
  if (lines.next_filled()) {
    throw Error{"there is more after row {}, the last; keep one generation to a file",
                board.height};
  }
  return cells.finish();
}

}  // namespace

bool is_generation_line(std::string_view line) {
  return support::lower_case(line.substr(0, generation_word.size())) == generation_word;
}

Pattern read_kata(Lines& lines) {
  for (std::int64_t generation = 0; auto line = lines.next_filled();) {
    if (is_generation_line(*line)) {
      line->remove_prefix(generation_word.size());
      generation = take_number(*line);
      take_if(*line, ":");
      take_end(*line);
    } else if (!line->starts_with('#')) {
      const auto board = read_size(*line);
      return {.cells = read_rows(lines, board), .board = board, .generation = generation};
    }
  }
  throw Error{"it ends before the numbers of rows and columns, such as '4 8'"};
}

std::string write_kata(const Pattern& pattern) {
  const auto runs = runs_of(pattern);
  const auto board = pattern.board.value_or(Board{});
  const auto around = box_around(runs);
  const Box box{
      .corner = {.y = board.height == 0 ? around.corner.y : board.corner().y,
                 .x = board.width == 0 ? around.corner.x : board.corner().x},
      .width = board.width == 0 ? std::max<std::int64_t>(around.width, 1) : board.width,
      .height = board.height == 0 ? std::max<std::int64_t>(around.height, 1) : board.height};
  return fmt::format("Generation {}:\n{} {}\n{}", pattern.generation, box.height, box.width,
                     picture_of(runs, box, '*'));
}

}  // namespace notation
