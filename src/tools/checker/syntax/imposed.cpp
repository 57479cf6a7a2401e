#include <algorithm>

#include "checker/syntax/questions.hpp"
#include "support/text.hpp"

namespace calisthenics {
namespace {

bool overrides_library(CXCursor function, Sources& sources) {
  return std::ranges::any_of(overridden_by(function), [&](CXCursor overridden) {
    return sources.is_in_library(overridden) || overrides_library(overridden, sources);
  });
}

bool is_postfix(const Node& function) {
  return is_one_of(function.name(), {"operator++", "operator--"}) &&
         parameters_of(function).size() == (is_member(function.cursor) ? 1U : 2U);
}

// Such as std::hash<Position> or std::formatter<Position>.
bool specialises_library(CXCursor scope, Sources& sources) {
  const auto primary = clang_getSpecializedCursorTemplate(scope);
  return is_class(primary) && sources.is_in_library(primary);
}

bool serves_coroutine(const Node& function) {
  return is_member(function.cursor) &&
         is_one_of(
             function.name(),
             {"await_ready", "await_resume", "await_suspend", "await_transform", "final_suspend",
              "get_return_object", "initial_suspend", "get_return_object_on_allocation_failure",
              "return_value", "return_void", "yield_value", "unhandled_exception"});
}

// Structured bindings call get<0>, get<1> and so on.
bool serves_bindings(const Node& function) {
  const auto primary = clang_getSpecializedCursorTemplate(function.cursor);
  const auto pattern = is_function(primary) ? primary : function.cursor;
  return function.name() == "get" &&
         !children_of(pattern, CXCursor_NonTypeTemplateParameter).empty();
}

bool is_given_to_hash_table(CXCursor functor, const Node& node) {
  const auto names_table = [](const Node* child) {
    return child->is(CXCursor_TemplateRef) && child->name().starts_with("unordered_");
  };
  return std::ranges::any_of(node.children, [&](const Node* child) {
    return (child->is(CXCursor_TypeRef) && in_same_place(child->referenced(), functor) &&
            std::ranges::any_of(node.children, names_table)) ||
           is_given_to_hash_table(functor, *child);
  });
}

const Node& root_above(const Node& node) {
  return node.parent == nullptr ? node : root_above(*node.parent);
}

bool is_hash_functor(const Node& function) {
  const auto result = underlying(function.result_type()).kind;
  const auto functor = clang_getCursorSemanticParent(function.cursor);
  return function.name() == "operator()" && parameters_of(function).size() == 1 &&
         (result == CXType_ULong || result == CXType_ULongLong) &&
         (support::contains(support::lower_case(name_of(functor)), "hash") ||
          is_given_to_hash_table(functor, root_above(function)));
}

bool is_imposed_operator(const Node& function) {
  const auto name = function.name();
  return is_postfix(function) || is_hash_functor(function) || name.starts_with("operator\"\"") ||
         name.starts_with("operator new") || name.starts_with("operator delete");
}

}  // namespace

bool is_imposed(const Node& function) {
  const auto scope = clang_getCursorSemanticParent(function.cursor);
  const bool is_global = is_a(scope, CXCursor_TranslationUnit, CXCursor_LinkageSpec);
  return (function.name() == "main" && is_global) || is_imposed_operator(function) ||
         serves_coroutine(function) || serves_bindings(function) ||
         specialises_library(scope, *function.sources) ||
         overrides_library(function.cursor, *function.sources);
}

}  // namespace calisthenics
