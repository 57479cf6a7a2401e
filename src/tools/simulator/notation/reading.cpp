// From the bytes of a file to a pattern: unpack, tell the format, and call its reader.

#include <array>
#include <utility>

#include "simulator/notation/formats.hpp"
#include "simulator/plane/boxes.hpp"

namespace notation {
namespace {

using Reader = Pattern (*)(Lines&);

void refuse_if_foreign(std::string_view line) {
  static constexpr auto formats = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"<", "a web page; download the raw pattern file instead"},
      {"#MCell", "in MCell format; open it in Golly and save it as RLE"},
      {"[M1]", "in the old [M1] macrocell format; open it in Golly and save it again"},
      {"@RULE", "a Golly rule table, not a pattern"},
      {"--", "a Lua script; run it in Golly and save the result as RLE"},
      {"PK\x03\x04", "a zip archive; unpack it and name one pattern"},
      {"BZh", "packed with bzip2; unpack it first"},
      {"\3757zXZ", "packed with xz; unpack it first"},
      {"7z\xBC\xAF", "a 7z archive; unpack it and name one pattern"},
      {"\x28\xB5\x2F\xFD", "packed with zstd; unpack it first"},
      {"\x1F\x8B", "packed twice with gzip; unpack it first"},
      {"\x89PNG", "a PNG image; open it in Golly and save it as RLE"},
      {"GIF8", "a GIF image; open it in Golly and save it as RLE"},
      {"{\\rtf", "rich text; save it as plain text"},
  });
  for (const auto& [opening, verdict] : formats) {
    if (line.starts_with(opening)) {
      throw Error{"it is {}", verdict};
    }
  }
}

// Two numbers are a live cell in Life 1.06, and a size if drawn rows follow.
bool is_size_line(std::string_view line, Lines later) {
  if (!is_made_of(line, "+-0123456789 \t") || line.find_first_of(" \t") == std::string_view::npos) {
    return false;
  }
  const auto row = later.next_filled().value_or("");
  const bool has_digit = row.find_first_of("0123456789") < row.size();
  return row.starts_with('#') ? is_row(row) : !row.empty() && !has_digit;
}

// For a file that does not name its format, by the first line that is no comment.
Reader reader_for_body(std::string_view line, bool in_blocks, std::string_view file) {
  if (line.starts_with("[M2]")) {
    return read_macrocell;
  }
  if (is_apgcode(line)) {
    return read_apgcode;
  }
  if (is_made_of(line, "+-0123456789 \t") && support::contains(line, " ")) {
    return read_life_text;
  }
  if (line.starts_with('!') || is_row(line)) {
    return in_blocks ? read_life_text : read_plaintext;
  }
  // A word such as "bob" is RLE only if more of it follows.
  const bool is_runs =
      is_made_of(line, "0123456789bo.A \t") && file.find_first_of("0123456789$!") < file.size();
  if (is_rle_header(line) || line.find_first_of("$!") < line.size() || is_runs) {
    return read_rle;
  }
  throw Error{
      "{} is not RLE, plaintext, the kata's format, Life 1.05, Life 1.06, a macrocell or an "
      "apgcode",
      excerpt(line)};
}

Reader reader_for(Lines& lines) {
  bool in_blocks = false;
  std::optional<std::string_view> row_of_hashes;
  while (const auto next = lines.next_filled()) {
    const auto line = *next;
    refuse_if_foreign(line);
    if (const auto title = support::lower_case(line.substr(0, 10));
        title == "#life 1.05" || title == "#life 1.06") {
      return read_life_text;
    }
    if (is_generation_line(line) || is_size_line(line, lines)) {
      return read_kata;
    }
    if (!line.starts_with('#')) {
      return reader_for_body(line, in_blocks, lines.whole_text());
    }
    in_blocks = in_blocks || line == "#P" || line.starts_with("#P ") || line.starts_with("#R ");
    if (is_made_of(line, "#. \t")) {
      row_of_hashes = line;
    }
  }
  if (!row_of_hashes) {
    throw Error{"there is no pattern in it"};
  }
  return reader_for_body(*row_of_hashes, in_blocks, lines.whole_text());
}

// Like Golly, we leave out the cells that a file puts beyond its own board.
Pattern within_board(Pattern pattern) {
  if (!pattern.board) {
    return pattern;
  }
  auto* const listed = std::get_if<Runs>(&pattern.cells);
  auto runs = listed != nullptr ? std::move(*listed) : runs_of(pattern);
  const auto before = population_of(runs);
  runs = clipped(std::move(runs), box_of(*pattern.board));
  if (const auto lost = static_cast<std::size_t>(before - population_of(runs)); lost > 0) {
    pattern.warnings.push_back("left out " + support::counted(lost, "live cell") +
                               " beyond its own board");
  }
  pattern.cells = std::move(runs);
  return pattern;
}

}  // namespace

Pattern read_pattern(std::string_view text, std::string_view name) {
  std::string storage;
  Lines lines{""};
  try {
    lines = Lines{decoded(text, storage)};
    const auto read = reader_for(lines);
    lines = Lines{lines.whole_text()};
    return within_board(read(lines));
  } catch (const Error& cause) {
    const auto line = lines.number() == 0 ? "" : fmt::format(":{}", lines.number());
    throw Error{"{}{}: {}", name, line, cause.what()};
  }
}

}  // namespace notation
