#include <algorithm>

#include "checker/tricks/tricks.hpp"

namespace calisthenics {
namespace {

bool is_call(const Node& node) {
  const auto symbol = operator_of(node);
  return node.is(CXCursor_CallExpr) && !node.children.empty() && (symbol.empty() || symbol == "()");
}

bool returns_own_class(CXCursor function) {
  if (!is_a(function, CXCursor_CXXMethod, CXCursor_FunctionTemplate)) {
    return false;
  }
  const auto result = clang_getCanonicalType(
      clang_getNonReferenceType(clang_getCanonicalType(clang_getCursorResultType(function))));
  const auto owner = clang_getCursorSemanticParent(function);
  return clang_equalCursors(clang_getCanonicalCursor(clang_getTypeDeclaration(result)),
                            clang_getCanonicalCursor(owner)) != 0;
}

bool is_fluent(const Node& callee) {
  return std::ranges::any_of(meanings_of(callee.cursor), returns_own_class) &&
         !is_dependent(object_of(callee)->written_type());
}

void check_one_dot(const Node& node, Inspection& inspection) {
  const auto member = member_named_by(node);
  if (member && is_dot(node) && dot_behind(core_of(*object_of(node))) != nullptr) {
    const auto name = member->text.empty() ? "a member" : "'" + std::string{member->text} + "'";
    inspection.report(member->spot, name + " is reached through a second dot");
  }
}

}  // namespace

bool is_dot(const Node& node) {
  const auto* object = node.is(CXCursor_MemberRefExpr) ? object_of(node) : nullptr;
  return object != nullptr && !is_this(*object) && member_named_by(node).has_value();
}

const Node& core_of(const Node& expression) {
  const auto& node = bare(expression);
  const bool is_ignored = is_unary(node, "*") || is_unary(node, "->") || operator_of(node) == "[]";
  return is_ignored ? core_of(node.first()) : node;
}

const Node* dot_behind(const Node& value) {
  const auto& access = is_call(value) ? core_of(value.first()) : value;
  return is_dot(access) && !(is_call(value) && is_fluent(access)) ? &access : nullptr;
}

constexpr Rule one_dot{
    .id = "one-dot",
    .summary = "One dot in a chain",
    .advice = "Tell the first object what you want, and let it talk to its own parts.",
    .reason =
        "A chain of dots depends on how each object in it is built, so it breaks when any of them "
        "changes. The work belongs in the class that has the data.",
    .before = R"(
struct Tail {
  void wag();
};

struct Dog {
  Tail& tail();
};

void praise(Dog& dog) { dog.tail().wag(); }
)",
    .after = R"(
struct Dog {
  void show_joy();
};

void praise(Dog& dog) { dog.show_joy(); }
)",
    .when_to_break =
        "On plain data with no behaviour to move, such as a parsed document or a map's entry.",
    .check = check_one_dot,
    .notice_trick = notice_hidden_chain,
};

}  // namespace calisthenics
