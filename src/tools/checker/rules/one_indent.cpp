#include "checker/rules/rules.hpp"

namespace calisthenics {
namespace {

const Node* control_statement_around(const Node& node) {
  for (const auto* outer = node.parent; outer != nullptr && !is_class(outer->cursor);
       outer = outer->parent) {
    if (is_control_statement(*outer)) {
      return outer;
    }
  }
  return nullptr;
}

void check_one_indent(const Node& node, Inspection& inspection) {
  if (!is_control_statement(node) || continues_an_if(node)) {
    return;
  }
  if (const auto* outer = control_statement_around(node)) {
    inspection.report(node.spot(), "'" + std::string{node.first_word()} + "' is nested inside '" +
                                       std::string{outer->first_word()} + "'");
  }
}

}  // namespace

constexpr Rule one_indent{
    .id = "one-indent",
    .summary = "One level of indentation in a function",
    .advice =
        "Extract the inner statement into a function named for its purpose, or use an algorithm.",
    .reason =
        "A statement inside another is usually a second job: for example, a loop visits and an "
        "`if` decides. As separate functions, each has a name and can be read and tested alone.",
    .before = R"(
void greet(int guest);
bool is_invited(int guest);

void welcome(int guests) {
  for (int guest = 0; guest < guests; ++guest) {
    if (is_invited(guest)) {
      greet(guest);
    }
  }
}
)",
    .after = R"(
#include <ranges>

void greet(int guest);
bool is_invited(int guest);

void welcome(int guests) {
  for (int guest : std::views::iota(0, guests) | std::views::filter(is_invited)) {
    greet(guest);
  }
}
)",
    .when_to_break =
        "When the nested statements are one idea, as in a matrix product, and the inner part has "
        "no useful name.",
    .check = check_one_indent,
};

}  // namespace calisthenics
