#pragma once

#include "dojo/compare/measures.hpp"
#include "dojo/render/highlight.hpp"
#include "dojo/render/html.hpp"

// The measures and the code, arranged for people. The terminal and the page show the same tables.
namespace dojo {

struct Figure {
  std::string text{};
  std::optional<double> value{};  // If it can be charted.
};

struct Column {
  std::function<Figure(const Measures&)> figure_of{};
  std::string heading{};
  std::string title{};  // For its chart. A column of words has none.
  std::string explanation{};
  std::string best{};  // What the lowest figure shows, if that is worth a conclusion.
  std::string unit{};
};

struct Table {
  std::string title{};
  std::string note{};
  std::vector<Column> columns{};
  std::string key{};  // To headings that are only numbers.
};

std::vector<Table> all_tables();

// Markdown, lined up so that it also reads well as it is. Each part ends with why designs fail.
std::string untimed_text(const std::vector<Measures>& all);
std::string timed_text(const std::vector<Measures>& all);

inline constexpr const char* types_topic = "the-types";
inline constexpr std::array topics{concerns[0], concerns[1], concerns[2], types_topic};

// Functions or types from one place, each with the comment above it.
struct Excerpt {
  std::string place{};  // A file, and perhaps a class in it.
  std::vector<DiffLine> lines{};
};

// Without [concerns] in a design.toml, the functions are chosen by their names. Throws Error if
// one that it names is not there, or if there is no checker to find them.
std::vector<Excerpt> excerpts_on(const std::string& concern, const Design& design);

// "Counting neighbours" for "counting-neighbours".
std::string title_of(std::string concern);

inline std::string instead_of_excerpts_on(const std::string& concern) {
  return concern == types_topic ? "This design defines no type."
                                : "No function's name suggests this. Name some in a design.toml: "
                                  "see docs/adding-an-approach.md.";
}

inline constexpr const char* comparison_title = "One game, several designs";

// The address of each design's book, by its name.
using Books = std::map<std::string, std::string>;

// Conclusions, charts, and the code of any two. There are no measures until they have been made.
Html comparison_content(const std::vector<Design>& designs, const std::vector<Measures>& all,
                        const Books& books = {});

Html pair_content(const Design& left, const Design& right);

// An array with an object for each design. What was not measured is null.
std::string as_json(const std::vector<Measures>& all);

// Likewise, with their code by concern.
std::string as_json(const Design& left, const Design& right);

// Two designs' code, concern by concern, in lines of at most so many characters. Where there is no
// room for two columns, one goes below the other.
std::string side_by_side(const Design& left, const Design& right, std::size_t width);

}  // namespace dojo
