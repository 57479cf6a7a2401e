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

bool is_generated(const Node& node) {
  return is_explicit_instantiation(node) || is_defaulted_body(node) || is_default_argument(node);
}

// A coroutine's body comes first among much that the compiler adds.
CXCursor without_coroutine_frame(CXCursor cursor, const Node& parent) {
  if (is_a(cursor, CXCursor_UnexposedStmt) && is_function(parent.cursor)) {
    const auto parts = children_of(cursor);
    return parts.empty() ? cursor : parts.front();
  }
  return cursor;
}

void find_variables_declared(const Node& node, Spot from, Spot to, std::vector<CXCursor>& found) {
  if (node.is(CXCursor_DeclRefExpr)) {
    const auto variable = node.referenced();
    const auto spot = visible_spot(clang_getCursorLocation(variable));
    const auto is_it = [&](CXCursor known) { return in_same_place(known, variable); };
    if (spot.file == from.file && from.offset < spot.offset && spot.offset < to.offset &&
        std::ranges::none_of(found, is_it)) {
      found.push_back(variable);
    }
  }
  for (const auto* child : node.children) {
    find_variables_declared(*child, from, to, found);
  }
}

// libclang passes over the initialiser in `for (int count = 0; auto cell : cells)`, and in a
// `switch`. Its variables can still be reached through their uses.
std::vector<CXCursor> hidden_children_of(const Node& node) {
  std::vector<CXCursor> variables;
  if (node.is(CXCursor_CXXForRangeStmt, CXCursor_SwitchStmt) && !node.children.empty()) {
    find_variables_declared(node, node.start(), node.first().start(), variables);
  }
  return variables;
}

void grow(std::list<Node>& nodes, Node& parent, CXCursor cursor, unsigned depth) {
  const Node candidate{without_coroutine_frame(cursor, parent), parent.sources, &parent};
  if (is_generated(candidate)) {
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
