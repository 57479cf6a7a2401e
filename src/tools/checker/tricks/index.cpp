#include <fmt/format.h>

#include <algorithm>

#include "checker/tricks/tricks.hpp"

namespace calisthenics {
namespace {

const Node* initialiser_of(const Node& variable) {
  const bool is_loop_variable = variable.parent->is(CXCursor_CXXForRangeStmt);
  return is_loop_variable || variable.children.empty() || !is_expression(variable.last().cursor)
             ? nullptr
             : variable.children.back();
}

// Only an assignment in the variable's own block is sure to happen.
const Node* value_assigned_by(const Node& use, const Node& variable) {
  const auto& assignment = *use.parent;
  const auto* block = assignment.parent;
  block = block->is(CXCursor_UnexposedExpr) ? block->parent : block;
  return operator_of(assignment) == "=" && assignment.children.front() == &use &&
                 block == variable.parent->parent && !is_reference(variable.written_type())
             ? assignment.children.back()
             : nullptr;
}

bool leads_to_part(const Node& outer) {
  const auto type = type_of(outer);
  return outer.is(CXCursor_ParenExpr, CXCursor_ArraySubscriptExpr) || is_unary(outer, "*") ||
         is_field_access(outer) ||
         (outer.is(CXCursor_UnexposedExpr) && type.kind == CXType_Pointer &&
          clang_isConstQualifiedType(clang_getPointeeType(type)) == 0);
}

}  // namespace

Index::Index(const std::list<Node>& tree) {
  for (const auto& node : tree) {
    if (node.is(CXCursor_DeclRefExpr, CXCursor_MemberRefExpr)) {
      uses_[identity_of(node.referenced())].push_back(&node);
    } else if (clang_isCursorDefinition(node.cursor) != 0) {
      definitions_.try_emplace(identity_of(node.cursor), &node);
    }
  }
}

const Node* Index::definition_of(CXCursor declaration) const {
  const auto found = definitions_.find(identity_of(declaration));
  return found == definitions_.end() ? nullptr : found->second;
}

const Node* Index::body_of(CXCursor function) const {
  const auto* definition = definition_of(function);
  return definition == nullptr ? nullptr : calisthenics::body_of(*definition);
}

Nodes Index::definitions_named(const std::string& name) const {
  Nodes found;
  for (auto entry = definitions_.lower_bound(name + '@');
       entry != definitions_.end() && entry->first.starts_with(name + '@'); ++entry) {
    found.push_back(entry->second);
  }
  return found;
}

const Nodes& Index::uses_of(CXCursor declaration) const {
  static const Nodes none;
  const auto found = uses_.find(identity_of(declaration));
  return found == uses_.end() ? none : found->second;
}

const Node* Index::first_value_of_local(const Node& node) const {
  const auto named = node.referenced();
  const auto* variable =
      node.is(CXCursor_DeclRefExpr) && is_local(named) ? definition_of(named) : nullptr;
  if (variable == nullptr) {
    return nullptr;
  }
  const auto* assigned = value_assigned_by(*uses_of(named).front(), *variable);
  return assigned == nullptr ? initialiser_of(*variable) : assigned;
}

const Node* Index::value_of_local(const Node& node) const {
  const auto* value = first_value_of_local(node);
  const auto changes_it = [&](const Node* use) {
    return use->parent != value->parent && is_changing_use(*use);
  };
  return value == nullptr || std::ranges::any_of(uses_of(node.referenced()), changes_it) ? nullptr
                                                                                         : value;
}

std::string identity_of(CXCursor declaration) {
  const auto pattern = clang_getSpecializedCursorTemplate(declaration);
  const auto first =
      clang_getCanonicalCursor(clang_Cursor_isNull(pattern) != 0 ? declaration : pattern);
  const auto spot = visible_spot(clang_getCursorLocation(first));
  return fmt::format("{}@{}+{}", name_of(first), spot.file, spot.offset);
}

bool is_local(CXCursor variable) {
  return is_a(variable, CXCursor_VarDecl) && clang_Cursor_hasVarDeclGlobalStorage(variable) == 0;
}

// The compiler wraps whatever is only read in a conversion, to a value or to const.
bool is_changing_use(const Node& use) {
  const auto& outer = *use.parent;
  if (clang_isConstQualifiedType(type_of(use)) != 0 && type_of(use).kind != CXType_Pointer) {
    return false;
  }
  return leads_to_part(outer) ? is_changing_use(outer)
                              : !outer.is(CXCursor_UnexposedExpr, CXCursor_ReturnStmt);
}

}  // namespace calisthenics
