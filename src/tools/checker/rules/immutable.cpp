#include <algorithm>

#include "checker/rules/rules.hpp"

namespace calisthenics {
namespace {

bool is_changing_method(CXCursor cursor) {
  return is_function(cursor) && is_member(cursor) && !is_constructor_or_destructor(cursor) &&
         clang_CXXMethod_isStatic(cursor) == 0 && clang_CXXMethod_isConst(cursor) == 0;
}

// Such as a container's at(): the compiler chose the other only because the object is not const.
bool has_const_twin(CXCursor method) {
  const auto name = name_of(method);
  const auto owner = clang_getCursorSemanticParent(method);
  const auto pattern = clang_getCursorDefinition(clang_getSpecializedCursorTemplate(owner));
  return name == "begin" || name == "end" ||
         std::ranges::any_of(children_of(is_class(pattern) ? pattern : owner), [&](CXCursor other) {
           return clang_CXXMethod_isConst(other) != 0 && name_of(other) == name;
         });
}

// The project's own changing methods are reported once, where they are declared.
bool changes_library_object(const Node& node) {
  if (!node.is(CXCursor_MemberRefExpr) || !member_named_by(node)) {
    return false;
  }
  const auto method = node.referenced();
  return is_changing_method(method) && node.sources->is_in_library(method) &&
         !has_const_twin(method);
}

void check_immutable(const Node& node, Inspection& inspection) {
  if (is_assignment(node) && node.is_written()) {
    inspection.report(node.start(), "'" + operator_of(node) + "' changes a value");
  }
  if (introduces_function(node) && is_changing_method(node.cursor) && !is_imposed(node) &&
      node.name() != "operator=") {
    inspection.report_on(node, " is not const");
  }
  if (clang_CXXField_isMutable(node.cursor) != 0 && node.is_written()) {
    inspection.report_on(node, " is mutable");
  }
  if (changes_library_object(node)) {
    inspection.report_on(node, " changes its object");
  }
}

}  // namespace

constexpr Rule immutable{
    .id = "immutable",
    .summary = "Nothing changes once it is made",
    .advice = "Return a new value instead of changing this one.",
    .reason =
        "A value that never changes is safe to share, compare and keep, because no other code can "
        "change it later.",
    .before = R"(
class Score {
 public:
  void add_goal() { ++goals_; }

 private:
  int goals_ = 0;
};
)",
    .after = R"(
class Score {
 public:
  explicit Score(int goals) : goals_{goals} {}
  Score with_goal() const { return Score{goals_ + 1}; }

 private:
  int goals_;
};
)",
    .when_to_break =
        "To build a large value in a local variable that no other code can see, or where you have "
        "measured that copying is too slow.",
    .check = check_immutable,
};

}  // namespace calisthenics
