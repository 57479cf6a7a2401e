#include "dojo/compare/views.hpp"
#include "dojo/render/terminal_text.hpp"

namespace dojo {
namespace {

using support::Style;

constexpr std::size_t narrowest_column = 36;
constexpr std::size_t widest_column = 100;
constexpr std::string_view divider = " | ";

struct Row {
  std::string text{};
  std::size_t length = 0;  // On the screen, where colours take no room.
};

using Rows = std::vector<Row>;

// The pieces between which a line may be broken.
std::vector<Line> pieces_of(const std::vector<Line>& parts) {
  std::vector<Line> pieces;
  for (const auto& [text, style] : parts) {
    for (std::size_t start = 0; start < text.size();) {
      const auto length = std::min(text.find(' ', start), text.size()) + 1 - start;
      pieces.push_back({text.substr(start, length), style});
      start += length;
    }
  }
  return pieces;
}

void add_line(const std::vector<Line>& parts, std::size_t indent, std::size_t width, Rows& rows) {
  const auto hang = std::min(indent, width / 4);
  rows.emplace_back();
  for (const auto& [piece, style] : pieces_of(parts)) {
    for (const auto& text : rows_of(piece, width - hang)) {
      const auto length = rows_of(text, 1).size();
      if (rows.back().length + length > width) {
        rows.push_back({std::string(hang, ' '), hang});
      }
      rows.back().text += style ? support::styled(*style, text) : text;
      rows.back().length += length;
    }
  }
}

void add_code(const Excerpt& excerpt, std::size_t width, Rows& rows) {
  constexpr std::array<std::optional<Style>, 4> styles{std::nullopt, Style::cyan, Style::green,
                                                       Style::faint};
  const auto lines = highlighted(excerpt.lines);
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const auto parts = mapped(lines[index], [&](const auto& span) {
      return Line{span.text, styles.at(static_cast<std::size_t>(span.ink))};
    });
    const auto indent = std::min(excerpt.lines[index].text.find_first_not_of(' '), width);
    add_line(parts, indent + 4, width, rows);
  }
}

Rows column_on(const std::string& concern, const Design& design, std::size_t width) {
  Rows rows;
  add_line({{support::printable(design.name), Style::bold}}, 0, width, rows);
  const auto excerpts = excerpts_on(concern, design);
  if (excerpts.empty()) {
    add_line({{instead_of_excerpts_on(concern)}}, 0, width, rows);
  }
  for (const auto& excerpt : excerpts) {
    rows.emplace_back();
    add_line({{"[" + excerpt.place + "]", Style::yellow}}, 0, width, rows);
    add_code(excerpt, width, rows);
  }
  return rows;
}

std::string beside(Rows left, Rows right, std::size_t width) {
  left.resize(std::max(left.size(), right.size()));
  right.resize(left.size());
  std::string text;
  for (std::size_t index = 0; index < left.size(); ++index) {
    text += left[index].text + std::string(width - left[index].length, ' ');
    text.append(divider).append(right[index].text);
    text.erase(text.find_last_not_of(' ') + 1).push_back('\n');
  }
  return text;
}

std::string stacked(const Rows& rows) {
  return each(rows, [](const auto& row) { return row.text + '\n'; });
}

}  // namespace

std::string side_by_side(const Design& left, const Design& right, std::size_t width) {
  width = std::clamp(width, narrowest_column / 2, (2 * widest_column) + divider.size());
  const auto half = (width - divider.size()) / 2;
  std::string text;
  for (const auto* concern : topics) {
    auto heading = "== " + title_of(concern) + ' ';
    heading.resize(width, '=');
    text += (text.empty() ? "" : "\n") + support::styled(Style::bold, heading) + "\n\n";
    text += half >= narrowest_column
                ? beside(column_on(concern, left, half), column_on(concern, right, half), half)
                : stacked(column_on(concern, left, width)) + '\n' +
                      stacked(column_on(concern, right, width));
  }
  return text;
}

}  // namespace dojo
