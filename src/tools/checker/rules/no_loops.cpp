#include "checker/rules/rules.hpp"

namespace calisthenics {
namespace {

void check_no_loops(const Node& node, Inspection& inspection) {
  if (is_loop(node) && node.is_written()) {
    inspection.report(node.spot(), "'" + std::string{node.first_word()} + "' is a loop");
  }
}

}  // namespace

constexpr Rule no_loops{
    .id = "no-loops",
    .summary = "No for, while or do",
    .advice =
        "Use an algorithm or a range adaptor that names what the loop does, or use recursion.",
    .reason =
        "A loop shows each step, and the reader must work out its purpose. Most loops count, "
        "search, filter or transform, and an algorithm's name says which.",
    .before = R"(
#include <vector>

int total(const std::vector<int>& prices) {
  int sum = 0;
  for (const int price : prices) {
    sum += price;
  }
  return sum;
}
)",
    .after = R"(
#include <numeric>
#include <vector>

int total(const std::vector<int>& prices) { return std::reduce(prices.begin(), prices.end()); }
)",
    .when_to_break =
        "When the body only has side effects, so that an algorithm would be the same loop with "
        "another name.",
    .check = check_no_loops,
};

}  // namespace calisthenics
