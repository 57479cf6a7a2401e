#pragma once

#include "dojo/compare/measures.hpp"

// The measures, arranged for people. The terminal and the page show the same tables.
namespace dojo {

struct Figure {
  std::string text{};
  std::optional<double> value{};  // If it can be charted.
};

struct Column {
  std::string heading{};
  std::string title{};  // For its chart. A column of words has none.
  std::string explanation{};
  std::string best{};  // What the lowest figure shows, if that is worth a conclusion.
  std::string unit{};
  std::vector<Figure> figures{};  // One for each design.
};

struct Table {
  std::string title{};
  std::string note{};
  std::vector<Column> columns{};
  std::string key{};  // To headings that are only numbers.
};

std::vector<Table> tables_of(const std::vector<Measures>& all);

// Markdown, lined up so that it also reads well as it is. Each part ends with why designs fail.
std::string untimed_text(const std::vector<Measures>& all);
std::string timed_text(const std::vector<Measures>& all);

}  // namespace dojo
