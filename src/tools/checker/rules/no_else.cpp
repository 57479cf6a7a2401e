#include <algorithm>

#include "checker/tricks/tricks.hpp"

namespace calisthenics {
namespace {

// The keyword lies between the branches, unless a macro supplies it.
Spot spot_of_else(const Node& statement, const Node& branch) {
  const auto& first_branch = *statement.children[statement.children.size() - 2];
  const auto gap = statement.sources->between(first_branch.end(), branch.start());
  if (const auto keyword = std::ranges::find(gap, "else", &Token::text); keyword != gap.end()) {
    return keyword->spot;
  }
  if (expansion_spot(start_of(statement.cursor)) == expansion_spot(start_of(branch.cursor))) {
    return statement.spot();
  }
  const auto macro = std::ranges::find(gap, CXToken_Identifier, &Token::kind);
  return macro == gap.end() ? branch.start() : macro->spot;
}

void check_no_else(const Node& node, Inspection& inspection) {
  if (const auto* branch = else_branch_of(node)) {
    inspection.report(spot_of_else(node, *branch), "'else' adds a second path");
  }
}

}  // namespace

constexpr Rule no_else{
    .id = "no-else",
    .summary = "No else",
    .advice =
        "Find what the branches share: a table, a formula or an object. Return early only for an"
        " exceptional case.",
    .reason =
        "An else is easy to add, so it grows into a long chain, and the same chain is then copied "
        "to other places. Without it, a special case returns early, and the normal case reads from "
        "top to bottom.",
    .before = R"(
int fare(int age) {
  int pence = 0;
  if (age < 5) {
    pence = 0;
  } else {
    pence = 250;
  }
  return pence;
}
)",
    .after = R"(
int fare(int age) {
  if (age < 5) {
    return 0;
  }
  return 250;
}
)",
    .when_to_break =
        "When both cases are equally normal, or when `if constexpr` must discard the other branch.",
    .check = check_no_else,
    .notice_trick = notice_hidden_else,
};

}  // namespace calisthenics
