#include "checker/syntax/node.hpp"

#include <algorithm>

#include "checker/syntax/questions.hpp"
#include "support/error.hpp"

namespace calisthenics {
namespace {

constexpr unsigned most_levels = 20'000;

bool is_explicit_instantiation(const Node& node) {
  if (!is_class(node.cursor)) {
    return false;
  }
  const auto words = node.sources->spelled_from(start_of(node.cursor));
  return words.size() > 1 &&
         (words[0].text == "extern" || (words[0].text == "template" && words[1].text != "<"));
}

bool is_defaulted_body(const Node& node) {
  return node.is(CXCursor_CompoundStmt) && is_function(node.parent->cursor) && node.is_written() &&
         node.first_word() != "{" && node.first_word() != "<%";
}

bool is_default_argument(const Node& node) {
  return node.is(CXCursor_UnexposedExpr) && node.start().file == nullptr;
}

// A coroutine's body comes first among much that the compiler adds.
CXCursor without_coroutine_frame(CXCursor cursor, const Node& parent) {
  if (is_a(cursor, CXCursor_UnexposedStmt) && is_function(parent.cursor)) {
    const auto parts = children_of(cursor);
    return parts.empty() ? cursor : parts.front();
  }
  return cursor;
}

// libclang passes over the initialiser in `for (int count = 0; auto cell : cells)`, and in a
// `switch`. Its variables can still be reached through their uses.
std::vector<CXCursor> hidden_children_of(const Node& node) {
  std::vector<CXCursor> variables;
  const auto add_if_hidden = [&](const Node& use) {
    const auto variable = use.referenced();
    const auto spot = visible_spot(clang_getCursorLocation(variable));
    const auto is_it = [&](CXCursor known) { return in_same_place(known, variable); };
    if (use.is(CXCursor_DeclRefExpr) && spot.file == node.start().file &&
        node.start().offset < spot.offset && spot.offset < node.first().start().offset &&
        std::ranges::none_of(variables, is_it)) {
      variables.push_back(variable);
    }
  };
  if (node.is(CXCursor_CXXForRangeStmt, CXCursor_SwitchStmt) && !node.children.empty()) {
    node.for_each_part(add_if_hidden);
  }
  return variables;
}

void grow(std::list<Node>& nodes, Node& parent, CXCursor cursor, unsigned depth) {
  const Node candidate{without_coroutine_frame(cursor, parent), parent.sources, &parent};
  if (is_explicit_instantiation(candidate) || is_defaulted_body(candidate) ||
      is_default_argument(candidate)) {
    return;
  }
  if (depth > most_levels) {
    const auto spot = candidate.start();
    throw support::Error{
        "{}:{}: this code is nested too deeply to check; the limit is {} levels, and each operator "
        "in a long sum is one",
        real_path_of(spot.file), spot.line, most_levels};
  }
  auto& node = nodes.emplace_back(candidate);
  parent.children.push_back(&node);
  for (const auto child : children_of(node.cursor)) {
    grow(nodes, node, child, depth + 1);
  }
  for (const auto child : hidden_children_of(node)) {
    grow(nodes, node, child, depth + 1);
  }
}

}  // namespace

std::list<Node> nodes_of(CXTranslationUnit unit, Sources& sources) {
  std::list<Node> nodes{{clang_getTranslationUnitCursor(unit), &sources}};
  for (const auto child : children_of(nodes.front().cursor)) {
    if (clang_isDeclaration(child.kind) != 0 && !sources.is_in_library(child)) {
      grow(nodes, nodes.front(), child, 1);
    }
  }
  return nodes;
}

}  // namespace calisthenics
