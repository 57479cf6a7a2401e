#include "simulator/lenia/seed.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <filesystem>
#include <iterator>
#include <utility>

#include "simulator/notation/file_text.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace lenia {
namespace {

using support::Error;
using Row = std::vector<float>;

struct Csv {
  std::vector<Row> rows;             // One or more of equal length, with 255 scaled to 1.
  std::string rule_name = "glider";  // Or the NAME of a first line `#Lenia version=1 rule=NAME`.
};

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

// Errors begin `name:line:`.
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

Neighbourhood ring() {
  return Neighbourhood::ring(13);
}

double bell(double distance, double spread) {
  return std::exp(-distance * distance / (2 * spread * spread));
}

// A faint halo round a blob that is one cell off centre, which sends it to the right.
double glider(int down, int right) {
  const double halo = 0.25 * bell(std::hypot(down, right) - 9, 1);
  return std::min(1.0, halo + bell(std::hypot(down, right + 1), 3));
}

double pulser(int down, int right) {
  return 0.6 * bell(std::hypot(down, right), 8);
}

std::vector<Seed> named_seeds() {
  // The formulas have no edge, but with much less room they feel themselves round the torus.
  constexpr int width = 32;
  return {{"glider", width, glider, Rule::glider(), "glider"},
          {"pulser", width, pulser, Rule::pulser(), "pulser"}};
}

std::optional<Seed> built_in(std::string_view name) {
  const auto seeds = named_seeds();
  const auto seed = std::ranges::find(seeds, name, &Seed::name);
  return seed == seeds.end() ? std::nullopt : std::optional{*seed};
}

}  // namespace

std::vector<std::string> seed_names() {
  std::vector<std::string> names;
  std::ranges::transform(named_seeds(), std::back_inserter(names), &Seed::name);
  return names;
}

Seed seed_named(std::string_view name) {
  const auto seed = built_in(support::lower_case(name));
  if (!seed) {
    throw Error{"there is no seed or file called '{}': give glider, pulser or a CSV file.{}", name,
                support::suggestion(name, seed_names())};
  }
  return *seed;
}

Seed seed_from_csv(std::string_view text, const std::string& name) {
  auto csv = read_csv(text, name);
  const auto namesake = built_in(csv.rule_name);
  if (!namesake) {
    throw Error{"{}:1: there is no rule called {:?}: give glider or pulser", name,
                csv.rule_name.substr(0, 40)};
  }
  const auto height = static_cast<int>(csv.rows.size());
  const auto width = static_cast<int>(csv.rows.front().size());
  auto value_at = [rows = std::move(csv.rows), height, width](int down, int right) {
    const int row = down + (height / 2);
    const int column = right + (width / 2);
    const bool is_inside = row >= 0 && row < height && column >= 0 && column < width;
    return is_inside ? rows[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)] : 0;
  };
  return {name, std::max(height, width), std::move(value_at), namesake->rule, csv.rule_name};
}

Seed load_seed(const std::string& name_or_file) {
  std::error_code ignored;
  if (built_in(name_or_file) || !std::filesystem::exists(name_or_file, ignored)) {
    return seed_named(name_or_file);
  }
  const auto text = support::read_file(name_or_file, notation::largest_file);
  if (text.size() > notation::largest_file) {
    throw Error{"{}: it is over the limit of {} MiB; a seed is at most {} values a side",
                name_or_file, notation::largest_file >> 20U, largest_size};
  }
  return seed_from_csv(text, name_or_file);
}

int smallest_size(const Seed& seed) {
  return std::max(seed.width, ring().width());
}

World place(const Seed& seed, int size) {
  if (size > largest_size) {
    throw Error{"a size of {} is too large: the limit is {}", size, largest_size};
  }
  if (size < smallest_size(seed)) {
    throw Error{"a size of {} is too small: {} needs at least {}", size,
                seed.width > ring().width() ? seed.name : "the ring of neighbours",
                smallest_size(seed)};
  }
  return {Grid::centred(size, seed.value_at), ring(), seed.rule};
}

}  // namespace lenia
