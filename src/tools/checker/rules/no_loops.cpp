#include "checker/inspection.hpp"
#include "checker/rules/rules.hpp"
#include "checker/syntax/statements.hpp"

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
    .advice = "Name what the loop does with an algorithm or a range adaptor, or recurse.",
    .reason =
        "A loop says how, and leaves the reader to work out what. Most are a count, a search, a"
        " filter or a transformation, and those have names.",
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
        "When the body is all effect, so that an algorithm would only be the same loop in "
        "disguise.",
    .check = check_no_loops,
};

}  // namespace calisthenics
