#include <algorithm>
#include <cctype>

#include "checker/syntax/questions.hpp"
#include "support/text.hpp"

namespace calisthenics {
namespace {

CXCursorKind function_kind(CXCursor cursor) {
  return is_a(cursor, CXCursor_FunctionTemplate) ? clang_getTemplateCursorKind(cursor)
                                                 : cursor.kind;
}

bool is_friend(const Node& function) {
  const auto first = clang_getCanonicalCursor(function.cursor);
  return function.parent->is(CXCursor_FriendDecl) || is_class(clang_getCursorLexicalParent(first));
}

std::vector<CXCursor> overridden_by(CXCursor function) {
  CXCursor* first = nullptr;
  unsigned count = 0;
  clang_getOverriddenCursors(clang_getCanonicalCursor(function), &first, &count);
  std::vector<CXCursor> overridden(first, first + count);
  clang_disposeOverriddenCursors(first);
  return overridden;
}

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

}  // namespace

bool is_function(CXCursor cursor) {
  const auto kind = function_kind(cursor);
  return kind == CXCursor_FunctionDecl || kind == CXCursor_CXXMethod ||
         kind == CXCursor_ConversionFunction || is_constructor_or_destructor(cursor);
}

bool is_constructor(CXCursor cursor) {
  return function_kind(cursor) == CXCursor_Constructor;
}

bool is_constructor_or_destructor(CXCursor cursor) {
  return is_constructor(cursor) || is_a(cursor, CXCursor_Destructor);
}

bool is_operator(CXCursor cursor) {
  constexpr std::string_view keyword = "operator";
  const auto name = name_of(cursor);
  if (!name.starts_with(keyword) || name == keyword) {
    return false;
  }
  const auto next = static_cast<unsigned char>(name[keyword.size()]);
  return next == ' ' || (next != '_' && std::ispunct(next) != 0);
}

bool is_override(CXCursor cursor) {
  // Under a dependent base, only the keyword tells.
  return is_a(cursor, CXCursor_CXXMethod) &&
         (!overridden_by(cursor).empty() ||
          !children_of(clang_getCanonicalCursor(cursor), CXCursor_CXXOverrideAttr).empty());
}

bool is_member(CXCursor function) {
  return is_class(clang_getCursorSemanticParent(function));
}

bool is_exposed(const Node& node) {
  if (!is_function(node.cursor) || !node.is_written() || is_imposed(node)) {
    return false;
  }
  if (is_member(node.cursor)) {
    return clang_getCXXAccessSpecifier(clang_getCanonicalCursor(node.cursor)) != CX_CXXPrivate;
  }
  return is_friend(node) || clang_getCursorLinkage(node.cursor) != CXLinkage_Internal;
}

bool introduces_function(const Node& node) {
  return is_function(node.cursor) && node.is_written() &&
         in_same_place(node.cursor, clang_getCanonicalCursor(node.cursor)) &&
         clang_getCursorAvailability(node.cursor) != CXAvailability_NotAvailable;
}

Nodes parameters_of(const Node& function) {
  auto parameters = function.children_that_are(CXCursor_ParmDecl);
  // A return type such as std::function<void(int)> brings parameters that are not the function's.
  std::erase_if(parameters, [&](const Node* child) {
    return !in_same_place(clang_getCursorSemanticParent(child->cursor), function.cursor);
  });
  return parameters;
}

const Node* body_of(const Node& node) {
  if (!is_function(node.cursor) || node.children.empty()) {
    return nullptr;
  }
  const auto* last = node.children.back();
  return last->is(CXCursor_CompoundStmt, CXCursor_CXXTryStmt) ? last : nullptr;
}

Tokens tokens_of_body(const Node& body) {
  const auto& block = body.is(CXCursor_CXXTryStmt) ? body.first() : body;
  return body.sources->between(block.start(), body.end());
}

unsigned lines_between_braces(const Node& body) {
  const auto tokens = tokens_of_body(body);
  return tokens.size() < 2 ? 0 : count_lines(tokens.subspan(1, tokens.size() - 2));
}

// libclang leaves out leading attributes, and is unsure where a function that takes `auto` starts.
Spot start_of_function(const Node& function) {
  const auto given = function.start();
  auto start =
      given.file == nullptr || given.offset > function.spot().offset ? function.spot() : given;
  auto before = function.sources->between({.file = start.file}, start);
  const auto belongs = [&](const Token& token) {
    return token.text == "]" ||
           (token.spot.line == start.line && token.text.find_first_of(";{}") != 0);
  };
  while (!before.empty() && belongs(before.back())) {
    const auto group = last_group(before);
    start = group.front().spot;
    before = before.first(before.size() - group.size());
  }
  return start;
}

bool is_imposed(const Node& function) {
  const auto scope = clang_getCursorSemanticParent(function.cursor);
  const bool is_global = is_a(scope, CXCursor_TranslationUnit, CXCursor_LinkageSpec);
  return (function.name() == "main" && is_global) || is_postfix(function) ||
         is_hash_functor(function) ||
         starts_as_one_of(function.name(), {"operator\"\"", "operator new", "operator delete"}) ||
         serves_coroutine(function) || serves_bindings(function) ||
         specialises_library(scope, *function.sources) ||
         overrides_library(function.cursor, *function.sources);
}

}  // namespace calisthenics
