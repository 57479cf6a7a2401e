#include <algorithm>

#include "checker/tricks/tricks.hpp"

namespace calisthenics {
namespace {

bool is_std_move(const Node& node) {
  return node.is(CXCursor_CallExpr) && node.children.size() == 2 &&
         std::ranges::any_of(meanings_of(bare(node.first()).cursor), [](CXCursor callee) {
           return name_of(callee) == "move" && is_in_std(callee);
         });
}

// Without the disguises that hand over the same thing.
const Node& undisguised(const Node& expression) {
  const auto& node = bare(expression);
  if (node.is(CXCursor_CXXStaticCastExpr) || is_std_move(node)) {
    return undisguised(node.last());
  }
  return is_unary(node, "*") || is_unary(node, "&") ? undisguised(node.first()) : node;
}

// In a template the field may be known only by its name.
bool names_field(const Node& access) {
  const auto* object = object_of(access);
  const auto member = member_named_by(access);
  return object != nullptr && member &&
         has_field(clang_getTypeDeclaration(underlying(object->written_type())),
                   std::string{member->text}, *access.sources);
}

bool is_project_field(const Node& expression) {
  const auto& node = undisguised(expression);
  if (!node.is(CXCursor_MemberRefExpr)) {
    return false;
  }
  const auto members = meanings_of(node.cursor);
  return members.empty()
             ? names_field(node)
             : is_a(members[0], CXCursor_FieldDecl) && !node.sources->is_in_library(members[0]);
}

bool is_parameter(const Node& expression) {
  const auto& node = undisguised(expression);
  return node.is(CXCursor_DeclRefExpr) && is_a(node.referenced(), CXCursor_ParmDecl);
}

bool returns(const Node& statement, bool (*is_wanted)(const Node&)) {
  return statement.is(CXCursor_ReturnStmt) && !statement.children.empty() &&
         is_wanted(statement.first());
}

bool only_returns_field(const Nodes& statements) {
  return statements.size() == 1 && returns(*statements[0], is_project_field);
}

bool only_assigns_field(const Nodes& statements) {
  const auto is_itself = [](const Node& result) { return is_this(undisguised(result)); };
  if (statements.size() != 1 && (statements.size() != 2 || !returns(*statements[1], is_itself))) {
    return false;
  }
  const auto& assignment = bare(*statements[0]);
  return operator_of(assignment) == "=" && is_project_field(assignment.first()) &&
         is_parameter(assignment.last());
}

Nodes statements_in(const Node& body) {
  auto statements = body.children;
  std::erase_if(statements, [](const Node* statement) { return statement->is(CXCursor_NullStmt); });
  return statements;
}

void check_accessor(const Node& function, const Node& body, Inspection& inspection) {
  const auto words = words_of(function.name());
  const auto statements = statements_in(body);
  if (only_returns_field(statements)) {
    inspection.report_on(function, " only hands out a field");
  } else if (only_assigns_field(statements) && function.name() != "operator=") {
    inspection.report_on(function, " only overwrites a field");
  } else if (!words.empty() && (words[0] == "get" || words[0] == "set")) {
    inspection.report_on(function, " is named as a " + words[0] + "ter");
  }
}

bool is_open_field(const Node& node) {
  const bool is_field =
      (node.is(CXCursor_FieldDecl) && !node.name().empty()) || is_anonymous_record(node.cursor);
  return is_field && is_class(node.parent->cursor) && !is_anonymous_record(node.parent->cursor) &&
         clang_getCXXAccessSpecifier(node.cursor) != CX_CXXPrivate && node.is_written();
}

void check_no_getters(const Node& node, Inspection& inspection) {
  if (is_open_field(node)) {
    inspection.report(node.spot(), "the field " + quoted_name(node.cursor) + " is not private");
  }
  const auto* body = body_of(node);
  if (body != nullptr && is_exposed(node) && !is_constructor_or_destructor(node.cursor)) {
    check_accessor(node, *body, inspection);
  }
}

}  // namespace

bool is_plain_accessor(const Node& body) {
  return only_returns_field(statements_in(body)) || only_assigns_field(statements_in(body));
}

constexpr Rule no_getters{
    .id = "no-getters",
    .summary = "No getters, setters or public fields",
    .advice = "See what callers do with the value, and move that into the class: tell, don't ask.",
    .reason =
        "When callers can read a field, they make the decisions about it, often in several places. "
        "When they cannot, those decisions move into the class that has the field.",
    .before = R"(
class Account {
 public:
  int balance() const { return balance_; }

 private:
  int balance_ = 0;
};

bool needs_warning(const Account& account) { return account.balance() < 0; }
)",
    .after = R"(
class Account {
 public:
  bool is_overdrawn() const { return balance_ < 0; }

 private:
  int balance_ = 0;
};
)",
    .when_to_break =
        "For a record that only carries data in or out of the program. There a getter is clearer "
        "than any way of avoiding it.",
    .check = check_no_getters,
    .notice_trick = notice_hidden_getter,
};

}  // namespace calisthenics
