#include "simulator/notation/reader.hpp"

#include <algorithm>
#include <charconv>

#include "simulator/plane/limits.hpp"

namespace notation {
namespace {

bool is_printable(char character) {
  return character >= ' ' && character <= '~';
}

std::string place_of(std::string_view rest) {
  return rest.empty() ? "the end of the line" : excerpt(rest);
}

[[noreturn]] void refuse_coordinate() {
  throw Error{"it reaches beyond the largest coordinate, {}; move it nearer to the origin",
              largest_coordinate};
}

}  // namespace

Collector::Collector(const Lines& file) {
  runs_.reserve(std::min<std::size_t>(file.whole_text().size() / 2, plane::largest_population));
}

void Collector::add(std::span<const Run> runs) {
  for (const auto& run : runs) {
    population_ += run.length;
    if (population_ > plane::largest_population) {
      throw Error{
          "it lists more than the limit of {} live cells; if that is meant, save it from Golly as "
          "a macrocell (.mc), which has no such limit",
          plane::largest_population};
    }
    checked_coordinate(run.start.y);
    checked_coordinate(run.start.x + run.length - 1);
    is_tidy_ = is_tidy_ && end_ <= run.start;
    end_ = {.y = run.start.y, .x = run.start.x + run.length};
    append(runs_, run);
  }
}

std::int64_t checked_coordinate(std::int64_t number) {
  if (number > largest_coordinate || number < -largest_coordinate) {
    refuse_coordinate();
  }
  return number;
}

Runs positioned(Runs runs, Point corner) {
  const auto box = box_around(runs);
  checked_coordinate(corner.x + std::max<std::int64_t>(box.corner.x + box.width - 1, 0));
  checked_coordinate(corner.y + std::max<std::int64_t>(box.corner.y + box.height - 1, 0));
  return moved(std::move(runs), corner);
}

void check_reach(Box box) {
  const auto [top, left] = box.corner;
  if (std::max({-left, -top, left + box.width - 1, top + box.height - 1, box.width, box.height}) >
      largest_coordinate) {
    throw Error{"it reaches beyond the largest coordinate of a file, {}; use --format json",
                largest_coordinate};
  }
}

bool is_made_of(std::string_view text, std::string_view letters) {
  return text.find_first_not_of(letters) == std::string_view::npos;
}

bool take_if(std::string_view& text, std::string_view expected) {
  text = support::trimmed(text);
  const bool found = text.starts_with(expected);
  text.remove_prefix(found ? expected.size() : 0);
  return found;
}

void take(std::string_view& text, std::string_view expected) {
  if (!take_if(text, expected)) {
    throw Error{"expected '{}' at {}", expected, place_of(text)};
  }
}

std::int64_t take_number(std::string_view& text) {
  take_if(text, "+");
  std::int64_t number = 0;
  const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (failure == std::errc::result_out_of_range) {
    throw Error{"the number at {} does not fit in 64 bits; make it smaller", excerpt(text)};
  }
  if (failure != std::errc{}) {
    throw Error{"expected a number at {}", place_of(text)};
  }
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  return number;
}

Point take_point(std::string_view& text) {
  const auto x = checked_coordinate(take_number(text));
  take_if(text, ",");
  return {.y = checked_coordinate(take_number(text)), .x = x};
}

std::int64_t take_side(std::string_view& text, std::int64_t least) {
  const auto side = take_number(text);
  if (side < least || side > largest_board_side) {
    throw Error{"a side of a board is from {} to {} cells", least, largest_board_side};
  }
  return side;
}

void take_end(std::string_view text) {
  if (const auto rest = support::trimmed(text); !rest.empty()) {
    throw Error{"expected nothing more at {}", excerpt(rest)};
  }
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t longest = 60;
  std::string shown{text.substr(0, longest)};
  std::ranges::replace_if(shown, [](char letter) { return !is_printable(letter); }, '?');
  return fmt::format("'{}{}'", shown, text.size() > longest ? "..." : "");
}

std::string describe_character(char character) {
  return is_printable(character)
             ? fmt::format("'{}'", character)
             : fmt::format("byte 0x{:02X}", static_cast<unsigned char>(character));
}

}  // namespace notation
