#include "simulator/lenia/csv.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>

#include "simulator/lenia/world.hpp"
#include "simulator/notation/file_text.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace lenia {
namespace {

using support::Error;
using Row = std::vector<float>;

// Spreadsheets pad rows, and the end of the file, with empty fields.
std::string_view without_padding(std::string_view text) {
  return text.substr(0, text.find_last_not_of(",; \t\r\n") + 1);
}

// Where spreadsheets write a decimal comma, they separate fields with something else.
char separator_of(std::string_view text) {
  if (support::contains(text, ";")) {
    return ';';
  }
  return support::contains(text, ",") ? ',' : '\t';
}

std::string_view unquoted(std::string_view field) {
  const bool is_quoted = field.size() > 1 && field.starts_with('"') && field.ends_with('"');
  return is_quoted ? support::trimmed(field.substr(1, field.size() - 2)) : field;
}

float value_of(std::string_view field, std::size_t column) {
  const auto digits = unquoted(support::trimmed(field));
  if (digits.empty()) {
    throw Error{"column {} is empty; write 0 for a dead cell", column};
  }
  // libc++ has no from_chars for a double. strtod would also take hexadecimal and 'nan'.
  const std::string text{digits};
  char* stop = nullptr;
  const double number = std::strtod(text.c_str(), &stop);
  const bool is_decimal = text.find_first_not_of("0123456789.eE+-") == std::string::npos;
  if (is_decimal && *stop == '\0' && number >= 0 && number <= 255) {
    return static_cast<float>(number / 255);
  }
  throw Error{"column {} holds {:?}, which is not a number from 0 to 255", column,
              digits.substr(0, 40)};
}

Row row_of(std::string_view line, char separator) {
  Row row;
  for (std::size_t start = 0; start <= line.size() && row.size() <= largest_size;) {
    const auto end = std::min(line.find(separator, start), line.size());
    row.push_back(value_of(line.substr(start, end - start), row.size() + 1));
    start = end + 1;
  }
  return row;
}

void check_last_row(const std::vector<Row>& rows) {
  const auto width = rows.back().size();
  if (std::max(width, rows.size()) > largest_size) {
    throw Error{"the seed is larger than the largest world, {0} by {0}", largest_size};
  }
  if (width != rows.front().size()) {
    throw Error{"this row has {}, but the first has {}", support::counted(width, "value"),
                rows.front().size()};
  }
}

std::string rule_name_in(std::string_view heading) {
  constexpr std::string_view start = "#Lenia version=1 rule=";
  if (!heading.starts_with(start)) {
    throw Error{"the heading is {:?}, and only '{}NAME' can be read", heading.substr(0, 40), start};
  }
  return std::string{heading.substr(start.size())};
}

Csv csv_in(notation::Lines& lines) {
  Csv csv;
  char separator = ',';
  while (const auto line = lines.next()) {
    if (lines.number() == 1 && line->starts_with("#Lenia")) {
      csv.rule_name = rule_name_in(without_padding(*line));
    } else if (!support::trimmed(*line).empty()) {
      separator = csv.rows.empty() ? separator_of(*line) : separator;
      csv.rows.push_back(row_of(without_padding(*line), separator));
      check_last_row(csv.rows);
    }
  }
  if (csv.rows.empty()) {
    throw Error{"there are no values; expected rows of numbers from 0 to 255"};
  }
  return csv;
}

}  // namespace

Csv read_csv(std::string_view text, std::string_view name) {
  std::string storage;
  notation::Lines lines{""};
  try {
    lines = notation::Lines{without_padding(support::decoded(text, storage))};
    return csv_in(lines);
  } catch (const Error& error) {
    throw Error{"{}:{}: {}", name, std::max<std::size_t>(lines.number(), 1), error.what()};
  }
}

}  // namespace lenia
