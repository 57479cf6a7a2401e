#include "checker/rules/rules.hpp"

namespace calisthenics {
namespace {

void check_short_methods(const Node& node, Inspection& inspection) {
  const auto* body = body_of(node);
  if (body == nullptr || !node.is_written()) {
    return;
  }
  const auto lines = lines_between_braces(*body);
  if (const auto limit = inspection.thresholds.short_method_lines; lines > limit) {
    inspection.report_on(node, over_limit(lines, "lines between its braces", limit));
  }
}

}  // namespace

constexpr Rule short_methods{
    .id = "short-methods",
    .summary = "At most four lines in a function",
    .advice = "Extract the lines that belong together, and name them for what they achieve.",
    .reason =
        "A very short function has room for only one level of detail. So every step gets a name, "
        "and the names explain what the code does.",
    .before = R"(
void boil();
void pour();
void wait();
void strain();
void serve();

void make_tea() {
  boil();
  pour();
  wait();
  strain();
  serve();
}
)",
    .after = R"(
void boil();
void brew();
void serve();

void make_tea() {
  boil();
  brew();
  serve();
}
)",
    .when_to_break =
        "When the pieces would have no better names than 'first half' and 'second half'.",
    .check = check_short_methods,
};

}  // namespace calisthenics
