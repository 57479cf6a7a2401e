#include "simulator/notation/kata.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "simulator/notation/plaintext.hpp"
#include "simulator/notation/rows.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace notation {
namespace {

using support::Error;

constexpr std::string_view generation_word = "generation";

class KataReader final : public Reader {
 public:
  explicit KataReader(std::string_view file) : cells_{file.size()} {}

  void read(std::string_view line) override {
    line = support::trimmed(line);
    if (line.empty() || (line.starts_with('#') && !board_)) {
      return;
    }
    if (board_) {
      read_cells(line, *board_);
    } else if (is_generation_line(line)) {
      read_generation(line.substr(generation_word.size()));
    } else {
      read_size(line);
    }
  }

  Pattern finish() override {
    if (!board_) {
      throw Error{"it ends before the numbers of rows and columns, such as '4 8'"};
    }
    if (rows_ < board_->height) {
      throw Error{"it ends after {} of its {} rows", rows_, board_->height};
    }
    return {.cells = cells_.finish(), .board = board_, .generation = generation_};
  }

 private:
  void read_generation(std::string_view rest) {
    generation_ = take_number(rest);
    take_if(rest, ":");
    take_end(rest);
  }

  void read_size(std::string_view line) {
    try {
      const auto rows = take_side(line, 1);
      board_ = {.width = take_side(line, 1), .height = rows};
      take_end(line);
    } catch (const Error& cause) {
      throw Error{"the numbers of rows and columns, such as '4 8', belong here: {}", cause.what()};
    }
  }

  void read_cells(std::string_view row, Board board) {
    if (rows_ == board.height) {
      throw Error{"there is more after row {}, the last; keep one generation to a file", rows_};
    }
    const auto [top, left] = board.corner();
    read_row(row, {.y = top + rows_++, .x = left}, cells_);
    if (std::ssize(row) != board.width) {
      throw Error{"this row is {} wide, but the size is {} and {}", row.size(),
                  support::counted(static_cast<std::size_t>(board.height), "row"),
                  support::counted(static_cast<std::size_t>(board.width), "column")};
    }
  }

  Collector cells_;
  std::optional<Board> board_;
  std::int64_t generation_ = 0;
  std::int64_t rows_ = 0;
};

}  // namespace

bool is_generation_line(std::string_view line) {
  return support::lower_case(line.substr(0, generation_word.size())) == generation_word;
}

std::unique_ptr<Reader> kata_reader(std::string_view file) {
  return std::make_unique<KataReader>(file);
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
