#include <algorithm>
#include <utility>

#include "checker/tricks/tricks.hpp"

namespace calisthenics {
namespace {

// From where, and to where. Empty unless the function's one deed is an assignment that always
// happens.
std::pair<Origin, Origin> handover_in(const Node& body, const Index& index) {
  const auto deeds = deeds_of(body);
  if (deeds.size() != 1 || deeds.front()->parent != &body) {
    return {};
  }
  const auto& assignment = bare(*deeds.front());
  if (operator_of(assignment) != "=") {
    return {};
  }
  return {origin_of(assignment.last(), index), origin_of(assignment.first(), index)};
}

bool is_a_parameter(const Origin& origin) {
  return origin.starts_with('#') && !is_a_field(origin);
}

// The outermost node that is still only this expression.
const Node& wrapped(const Node& node) {
  return &bare(*node.parent) == &bare(node) ? wrapped(*node.parent) : node;
}

std::string callee_of(const Node& call) {
  if (!call.is(CXCursor_CallExpr) || call.children.empty()) {
    return "";
  }
  const auto& callee = bare(call.first());
  if (const auto member = member_named_by(callee)) {
    return std::string{member->text};
  }
  const auto meanings = meanings_of(callee.cursor);
  return meanings.empty() ? "" : name_of(meanings.front());
}

// None unless this use of a parameter calls it.
Nodes arguments_given_to(const Node& use) {
  const auto& callback = wrapped(use);
  const auto& call = *callback.parent;
  const auto name = callee_of(call);
  if ((name == "forward" || name == "move") && call.children.front() != &callback) {
    return arguments_given_to(call);
  }
  const std::size_t place = name == "invoke" && call.children.front() != &callback ? 1 : 0;
  if (!call.is(CXCursor_CallExpr) || call.children.at(place) != &callback) {
    return {};
  }
  return {call.children.begin() + (place == 1 || operator_of(call) == "()" ? 2 : 1),
          call.children.end()};
}

bool is_changed(const Node& use) {
  const auto& value = wrapped(use);
  const auto& outer = *value.parent;
  if (outer.children.front() != &value) {
    return false;
  }
  if (const auto member = member_named_by(outer)) {
    return is_one_of(member->text,
                     {"insert", "emplace", "erase", "clear", "push_back", "emplace_back"}) ||
           is_changed(outer);
  }
  return is_assignment(outer) || (operator_of(outer) == "[]" && is_changed(outer));
}

bool holds_text(const Node* node) {
  return node->is(CXCursor_CharacterLiteral, CXCursor_StringLiteral) ||
         std::ranges::any_of(node->children, holds_text);
}

// As in `alive ? 'O' : '.'`, which is the business of whatever shows the field.
bool only_chooses_text(const Node& node) {
  const bool is_choice =
      node.is(CXCursor_IfStmt, CXCursor_ConditionalOperator, CXCursor_SwitchStmt);
  return is_choice ? holds_text(&node)
                   : is_expression(node.cursor) && only_chooses_text(*node.parent);
}

// Follows a value through arithmetic and into local variables.
bool is_decided_with(const Node& use, const Index& index, int variables_left = 3) {
  const auto& value = wrapped(use);
  const auto& outer = *value.parent;
  const auto symbol = operator_of(outer);
  const bool is_condition =
      outer.children.front() == &value && outer.is(CXCursor_IfStmt, CXCursor_ConditionalOperator,
                                                   CXCursor_SwitchStmt, CXCursor_WhileStmt);
  if (is_condition || is_one_of(symbol, {"==", "!=", "<", "<=", ">", ">=", "<=>", "&&", "||"})) {
    return !only_chooses_text(outer);
  }
  if (is_one_of(symbol, {"+", "-", "*", "/", "%", "!"}) || is_cast(outer)) {
    return is_decided_with(outer, index, variables_left);
  }
  const bool is_assigned = symbol == "=" && outer.children.back() == &value;
  const auto copy = is_assigned ? outer.first().referenced() : outer.cursor;
  return is_a(copy, CXCursor_VarDecl) && variables_left > 0 &&
         std::ranges::any_of(index.uses_of(copy), [&](const Node* next) {
           return is_decided_with(*next, index, variables_left - 1);
         });
}

void judge_borrower(const Node& parameter, const Origin& field, const Index& index,
                    Inspection& inspection) {
  for (const auto* use : index.uses_of(parameter.cursor)) {
    const bool changes = is_reference(parameter.written_type()) && is_changed(*use);
    if (changes || is_decided_with(*use, index)) {
      inspection.report(use->spot(), "this callback borrows " + quoted_field(field) + " and " +
                                         (changes ? "changes it, as a setter would"
                                                  : "decides with it, as if it had a getter") +
                                         ". Could the class that has the field do this work?");
      return;
    }
  }
}

void judge_loan(const Node& callback, const Node& lambda, const Index& index,
                Inspection& inspection) {
  const auto borrowers = lambda.children_that_are(CXCursor_ParmDecl);
  for (const auto* use : index.uses_of(callback.cursor)) {
    const auto lent = arguments_given_to(*use);
    for (std::size_t at = 0; at < std::min(lent.size(), borrowers.size()); ++at) {
      if (const auto field = origin_of(*lent[at], index); field.starts_with("this.")) {
        judge_borrower(*borrowers[at], field, index, inspection);
      }
    }
  }
}

// In a template or a generic lambda, the function may be known only by its name.
Nodes candidates_for(const Node& call, const Index& index) {
  const auto function = call.referenced();
  if (!is_function(function)) {
    return index.definitions_named(callee_of(call));
  }
  const auto* known = index.definition_of(function);
  return known == nullptr ? Nodes{} : Nodes{known};
}

// A callback is the honest way to show a field. One that changes the field, or decides with it,
// does from outside the work that the class should do.
void notice_lent_field(const Node& call, const Index& index, Inspection& inspection) {
  for (std::size_t at = 1; call.is(CXCursor_CallExpr) && at < call.children.size(); ++at) {
    const auto* named = index.value_of_local(bare(*call.children[at]));
    const auto& lambda = bare(named == nullptr ? *call.children[at] : *named);
    if (!lambda.is(CXCursor_LambdaExpr) || is_own_member(bare(call.first()))) {
      continue;
    }
    for (const auto* lender : candidates_for(call, index)) {
      const auto parameters = parameters_of(*lender);
      if (is_exposed(*lender) && at <= parameters.size()) {
        judge_loan(*parameters[at - 1], lambda, index, inspection);
      }
    }
  }
}

}  // namespace

void notice_hidden_getter(const Node& node, const Index& index, Inspection& inspection) {
  notice_lent_field(node, index, inspection);
  const auto* body = body_of(node);
  if (body == nullptr || !is_exposed(node) || is_constructor_or_destructor(node.cursor) ||
      is_plain_accessor(*body)) {
    return;
  }
  const auto [from, to] = handover_in(*body, index);
  const auto given = is_a_parameter(to) ? from : origin_of_result(*body, index);
  if (is_a_field(given)) {
    inspection.report_on(node, " still hands out " + quoted_field(given) +
                                   " unchanged. What do its callers do with the value? Could "
                                   "this class do that for them?");
  } else if (is_a_parameter(from) && to.starts_with("this.") && node.name() != "operator=") {
    inspection.report_on(node, " still only overwrites " + quoted_field(to) +
                                   ". What has happened when it is called? Could this class "
                                   "be told that, and work out the value?");
  }
}

}  // namespace calisthenics
