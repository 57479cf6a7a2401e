#include <algorithm>

#include "checker/syntax/questions.hpp"

namespace calisthenics {
namespace {

bool has_initialiser(Tokens parenthesis) {
  int depth = 0;
  return std::ranges::any_of(parenthesis, [&](const Token& token) {
    depth += depth_change(token);
    return depth == 1 && token.text == ";";
  });
}

// A macro may hold the whole heading, or only the keyword.
Tokens words_of_if(const Node& statement) {
  const auto words = statement.sources->spelled_from(start_of(statement.cursor));
  const bool has_heading =
      words.size() > 1 && (words[1].text == "(" || words[1].text == "constexpr");
  return has_heading ? words : statement.tokens();
}

// libclang does not label the parts of an `if`, so its text must say how many precede the branches.
int count_heading_parts(const Node& statement) {
  const auto words = words_of_if(statement);
  const auto opening = std::ranges::find_if(
      words, [](const Token& token) { return token.text == "(" || token.text == "consteval"; });
  if (opening != words.end() && opening->text == "consteval") {
    return 0;
  }
  const bool starts_with_declaration = statement.first().is(CXCursor_DeclStmt);
  return starts_with_declaration || has_initialiser(first_group({opening, words.end()})) ? 2 : 1;
}

}  // namespace

bool is_loop(const Node& node) {
  return node.is(CXCursor_ForStmt, CXCursor_CXXForRangeStmt, CXCursor_WhileStmt, CXCursor_DoStmt);
}

const Node* else_branch_of(const Node& node) {
  if (!node.is(CXCursor_IfStmt) || !node.is_written()) {
    return nullptr;
  }
  const auto parts = std::ranges::count_if(
      node.children, [](const Node* part) { return clang_isDeclaration(part->cursor.kind) == 0; });
  return parts - count_heading_parts(node) == 2 ? node.children.back() : nullptr;
}

bool is_control_statement(const Node& node) {
  return (is_loop(node) || node.is(CXCursor_IfStmt, CXCursor_SwitchStmt, CXCursor_CXXTryStmt)) &&
         node.is_written();
}

bool continues_an_if(const Node& node) {
  const bool has_attribute = node.parent->is(CXCursor_UnexposedStmt);
  const auto* branch = has_attribute ? node.parent : &node;
  return node.is(CXCursor_IfStmt) && else_branch_of(*branch->parent) == branch;
}

}  // namespace calisthenics
