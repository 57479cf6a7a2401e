#include <map>
#include <set>
#include <utility>

#include "checker/rules/rules.hpp"

namespace calisthenics {
namespace {

void record(CXCursor owner, const Node& part, Tokens body, Inspection& inspection) {
  const auto spot = visible_spot(clang_getCursorLocation(clang_getCursorDefinition(owner)));
  inspection.class_parts->push_back(
      {quoted_name(owner), place_of(spot), place_of(part.spot()), count_lines(body)});
}

void check_length(const Node& function, const Node& body, Inspection& inspection) {
  const auto tokens = tokens_of_body(body);
  const auto lines = count_lines(tokens);
  if (const auto limit = inspection.thresholds.function_lines; lines > limit) {
    inspection.report_on(function, over_limit(lines, "lines", limit));
  }
  const auto owner = clang_getCursorSemanticParent(function.cursor);
  if (is_class(owner) && !is_class(function.parent->cursor)) {
    record(owner, function, tokens, inspection);
  }
}

void check_small_entities(const Node& node, Inspection& inspection) {
  if (defines_class(node)) {
    record(node.cursor, node, last_group(node.tokens()), inspection);
  }
  if (const auto* body = body_of(node); body != nullptr && node.is_written()) {
    check_length(node, *body, inspection);
  }
}

}  // namespace

void check_class_sizes(Inspection& inspection) {
  using Key = std::pair<Place, std::string>;
  std::set<Key> counted;
  std::map<Key, unsigned> totals;
  for (const auto& part : *inspection.class_parts) {
    if (counted.emplace(part.place, part.class_name).second) {
      totals[{part.class_place, part.class_name}] += part.lines;
    }
  }
  for (const auto& [key, lines] : totals) {
    if (const auto limit = inspection.thresholds.class_lines; lines > limit) {
      inspection.report(key.first, key.second + over_limit(lines, "lines", limit));
    }
  }
}

void check_crowding(const std::vector<std::string>& files, Inspection& inspection) {
  std::set<std::string> stems;
  std::vector<std::string> first_of_each_stem;
  for (const auto& file : files) {
    if (stems.insert(file.substr(0, file.rfind('.'))).second) {
      first_of_each_stem.push_back(file);
    }
  }
  if (const auto limit = inspection.thresholds.folder_files; stems.size() > limit) {
    inspection.report(Place{first_of_each_stem[limit]},
                      "this folder" + over_limit(stems.size(), "source files", limit));
  }
}

constexpr Rule small_entities{
    .id = "small-entities",
    .summary = "Small classes, functions and folders",
    .advice = "Find the part that has a name of its own, and extract it.",
    .reason =
        "Code that fits on one screen is easier to understand. A limit on size makes you ask what "
        "belongs together, while the code is still easy to split.",
    .before = R"(
void wash();
void chop();
void fry();
void stir();
void serve();

void cook() {
  wash();
  chop();
  wash();
  chop();
  fry();
  stir();
  fry();
  stir();
  serve();
}
)",
    .after = R"(
void prepare_vegetables();
void stir_fry();
void serve();

void cook() {
  prepare_vegetables();
  stir_fry();
  serve();
}
)",
    .when_to_break =
        "For a table of data, or one flat list of cases that is easier to read in one place.",
    .check = check_small_entities,
};

}  // namespace calisthenics
