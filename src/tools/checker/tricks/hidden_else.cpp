#include <algorithm>
#include <span>

#include "checker/tricks/tricks.hpp"

namespace calisthenics {
namespace {

void ask_about_cases(Spot spot, const std::string& trick, Inspection& inspection) {
  inspection.report(spot, trick +
                              ". What do the cases have in common? Could one formula, a table or "
                              "an object cover them all?");
}

bool is_choice(const Node& node) {
  return node.is(CXCursor_ConditionalOperator) && node.is_written();
}

bool holds_choice(const Node* node) {
  return is_choice(*node) ||
         (!node->is(CXCursor_LambdaExpr) && std::ranges::any_of(node->children, holds_choice));
}

bool is_inside_choice(const Node& node) {
  const auto& outer = *node.parent;
  return is_choice(outer) || (is_expression(outer.cursor) && is_inside_choice(outer));
}

// The inner choice may have been moved to a local variable that has no other use.
bool is_ladder(const Node& choice, const Index& index) {
  const auto names_choice = [&](const Node* branch) {
    const auto* value = index.value_of_local(bare(*branch));
    return value != nullptr && is_choice(bare(*value)) &&
           index.uses_of(bare(*branch).referenced()).size() == 1;
  };
  return std::ranges::any_of(choice.children, holds_choice) ||
         std::ranges::any_of(std::span{choice.children}.subspan(1), names_choice);
}

bool is_switch_on_bool(const Node& node) {
  if (!node.is(CXCursor_SwitchStmt) || node.children.size() < 2 || !node.is_written()) {
    return false;
  }
  const auto* subject = &bare(*node.children[node.children.size() - 2]);
  while (is_cast(*subject)) {
    subject = &bare(subject->last());
  }
  return is_bool(type_of(*subject));
}

bool is_lone_if(const Node& node) {
  return node.is(CXCursor_IfStmt) && node.is_written() && node.children.size() >= 2 &&
         else_branch_of(node) == nullptr;
}

const Node& condition_of(const Node& lone_if) {
  return *lone_if.children[lone_if.children.size() - 2];
}

// Looks for code that may change the answer to a condition.
class ChangeSearch {
 public:
  ChangeSearch(const Node& condition, const Index& index) : index_{&index} {
    gather_state(condition);
  }

  bool finds_change_in(const Node& node) {
    const auto named = node.referenced();
    const bool is_name = node.is(CXCursor_DeclRefExpr, CXCursor_MemberRefExpr);
    if (is_name && is_a(named, CXCursor_VarDecl, CXCursor_ParmDecl, CXCursor_FieldDecl) &&
        state_.contains(identity_of(named)) && is_changing_use(node)) {
      return true;
    }
    return (is_name && may_change_by_call(node, named)) ||
           std::ranges::any_of(node.children,
                               [&](const Node* child) { return finds_change_in(*child); });
  }

 private:
  // What it names, itself or by way of the project's functions and variables.
  void gather_state(const Node& node) {
    const auto named = node.referenced();
    if (node.is(CXCursor_DeclRefExpr, CXCursor_MemberRefExpr) &&
        state_.insert(identity_of(named)).second) {
      asks_about_this_ = asks_about_this_ || is_own_member(node);
      if (const auto* definition = index_->definition_of(named)) {
        gather_state(*definition);
      }
    }
    for (const auto* child : node.children) {
      gather_state(*child);
    }
  }

  bool may_change_by_call(const Node& name, CXCursor function) {
    const bool is_own_command = is_a(function, CXCursor_CXXMethod) && is_own_member(name) &&
                                clang_CXXMethod_isConst(function) == 0;
    if (!is_own_command || !followed_.insert(identity_of(function)).second) {
      return false;
    }
    const auto* definition = index_->definition_of(function);
    return definition == nullptr ? asks_about_this_ : finds_change_in(*definition);
  }

  const Index* index_;
  std::set<std::string> state_;
  std::set<std::string> followed_;
  bool asks_about_this_ = false;
};

bool leaves(const Node& branch) {
  return branch.is(CXCursor_CompoundStmt) && !branch.children.empty()
             ? leaves(branch.last())
             : bare(branch).is(CXCursor_ReturnStmt, CXCursor_ContinueStmt, CXCursor_BreakStmt,
                               CXCursor_CXXThrowExpr);
}

// `if (!cache) load(); if (cache) use();` asks twice because the answer may have changed.
bool may_change(const Node& condition, std::span<const Node* const> statements,
                const Index& index) {
  ChangeSearch search{condition, index};
  return std::ranges::any_of(statements, [&](const Node* statement) {
    const auto& effect = is_lone_if(*statement) ? statement->last() : *statement;
    return !leaves(effect) && search.finds_change_in(effect);
  });
}

// As in `if (alive) { draw(); done = true; } if (!done) ...`.
bool raises_flag_against(const Node& first, const Node& second, const Index& index) {
  const auto& steps = first.last().children;
  const auto wanted = claims_of(condition_of(second), true, index);
  const auto raises_it = [&](const Node* step) {
    if (operator_of(*step) != "=" || !is_bool(type_of(*step))) {
      return false;
    }
    const auto& flag = step->first();
    const auto value = number_in(step->last());
    const auto variable = flag.referenced();
    return value && is_a(variable, CXCursor_VarDecl) && index.uses_of(variable).size() == 2 &&
           wanted == claims_of(flag, value == 0, index);
  };
  return first.last().is(CXCursor_CompoundStmt) && std::ranges::any_of(steps, raises_it);
}

// The statements run from one `if` to a later one.
bool ends_as_else(std::span<const Node* const> statements, const Index& index) {
  const auto& first = *statements.front();
  const auto& last = *statements.back();
  return raises_flag_against(first, last, index) ||
         (std::ranges::includes(claims_of(condition_of(last), true, index),
                                claims_of(condition_of(first), false, index)) &&
          !may_change(condition_of(first), statements.first(statements.size() - 1), index));
}

// Other work between two `if`s would be a reason to keep them apart.
bool follows_its_opposite(std::span<const Node* const> statements, const Index& index) {
  constexpr std::size_t furthest = 6;
  for (std::size_t count = 2; count <= std::min(furthest, statements.size()); ++count) {
    const auto run = statements.last(count);
    if (is_lone_if(*run.front()) && ends_as_else(run, index)) {
      return true;
    }
    if (!run.front()->is(CXCursor_IfStmt, CXCursor_DeclStmt, CXCursor_NullStmt)) {
      return false;
    }
  }
  return false;
}

void notice_in_block(const Node& block, const Index& index, Inspection& inspection) {
  for (std::size_t count = 1; count <= block.children.size(); ++count) {
    const auto& statement = bare(*block.children[count - 1]);
    if (is_lone_if(statement) &&
        follows_its_opposite(std::span{block.children}.first(count), index)) {
      ask_about_cases(statement.spot(),
                      "this 'if' runs only when an earlier one does not, so it is an 'else'",
                      inspection);
    } else if (is_choice(statement)) {
      ask_about_cases(statement.start(), "this '?:' chooses between two actions, as 'else' does",
                      inspection);
    }
  }
}

}  // namespace

void notice_hidden_else(const Node& node, const Index& index, Inspection& inspection) {
  if (is_choice(node) && !is_inside_choice(node) && is_ladder(node, index)) {
    ask_about_cases(node.start(), "one '?:' inside another is an 'else if'", inspection);
  } else if (is_switch_on_bool(node)) {
    ask_about_cases(node.spot(), "a 'switch' on true and false is an 'if' with an 'else'",
                    inspection);
  } else if (node.is(CXCursor_CompoundStmt)) {
    notice_in_block(node, index, inspection);
  }
}

}  // namespace calisthenics
