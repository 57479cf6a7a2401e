#include <algorithm>

#include "checker/rules/rules.hpp"

namespace calisthenics {
namespace {

bool has_return_with_value(const Node& node) {
  if (node.is(CXCursor_ReturnStmt)) {
    return !node.children.empty();
  }
  return std::ranges::any_of(node.children, [](const Node* child) {
    return !child->is(CXCursor_LambdaExpr) && !is_class(child->cursor) &&
           has_return_with_value(*child);
  });
}

bool returns_value(const Node& function) {
  const auto result = clang_getCanonicalType(function.result_type());
  // In a template, `auto` is not yet deduced.
  return result.kind == CXType_Auto ? has_return_with_value(function) : result.kind != CXType_Void;
}

void check_void_only(const Node& node, Inspection& inspection) {
  // Containers and algorithms need these operators to answer.
  if (introduces_function(node) && returns_value(node) && !is_imposed(node) &&
      !is_one_of(node.name(), {"operator=", "operator==", "operator!=", "operator<", "operator>",
                               "operator<=", "operator>=", "operator<=>"})) {
    inspection.report_on(node, " returns a value");
  }
}

}  // namespace

constexpr Rule void_only{
    .id = "void-only",
    .summary = "No function returns a value",
    .advice = "Pass in the object that needs the answer, and call it with the answer.",
    .reason =
        "If no function returns a value, objects can only tell each other what has happened. That "
        "shows which roles there are, and which messages they send.",
    .before = R"(
class Thermostat {
 public:
  bool is_too_cold() const;
};
)",
    .after = R"(
class Boiler {
 public:
  void ignite();
};

class Thermostat {
 public:
  void regulate(Boiler& boiler) const;
};
)",
    .when_to_break = "For values. A sum or a comparison is clearest as a function that returns it.",
    .check = check_void_only,
};

}  // namespace calisthenics
