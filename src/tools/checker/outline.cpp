#include "checker/outline.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "checker/syntax/expressions.hpp"
#include "checker/syntax/functions.hpp"
#include "checker/syntax/statements.hpp"

namespace calisthenics {
namespace {

unsigned nesting_in(const Node& node) {
  unsigned deepest = 0;
  for (const auto* child : node.children) {
    deepest = std::max(deepest, nesting_in(*child));
  }
  return deepest + (is_control_statement(node) && !continues_an_if(node) ? 1 : 0);
}

// A lambda that is given a name counts as a function.
const Node* code_of(const Node& node) {
  if (!node.is(CXCursor_VarDecl, CXCursor_FieldDecl) || node.children.empty()) {
    return body_of(node);
  }
  const auto& value = bare(*node.children.back());
  return value.is(CXCursor_LambdaExpr) && !value.children.empty() ? value.children.back() : nullptr;
}

bool defines_type(const Node& node) {
  return (is_class(node.cursor) ||
          node.is(CXCursor_EnumDecl, CXCursor_TypeAliasDecl, CXCursor_TypedefDecl)) &&
         clang_isCursorDefinition(node.cursor) != 0 && node.is_written();
}

// libclang adds a class template's parameters to the name of its constructor.
std::string plain_name_of(const Node& function) {
  const auto name = function.name();
  return is_constructor_or_destructor(function.cursor) ? name.substr(0, name.find('<')) : name;
}

class Outliner {
 public:
  explicit Outliner(CXFile file) : file_{file} {}

  Outline outline(const Node& root) && {
    outline_.lines = root.sources->lines_of_code_in(file_);
    read(root, "");
    return std::move(outline_);
  }

 private:
  void read(const Node& node, const std::string& owner) {
    if (const auto* body = code_of(node)) {
      add_function(node, *body, owner);
    } else if (!is_expression(node.cursor)) {
      outline_.types += defines_type(node) && is_new(node) ? 1U : 0U;
      for (const auto* child : node.children) {
        read(*child, is_class(node.cursor) ? node.name() : owner);
      }
    }
  }

  void add_function(const Node& function, const Node& body, const std::string& owner) {
    if (body.is_written() && is_new(function)) {
      outline_.functions.push_back({plain_name_of(function), owner,
                                    start_of_function(function).line, body.end().line,
                                    lines_between_braces(body), nesting_in(body)});
    }
  }

  // A file may be included more than once.
  bool is_new(const Node& node) {
    return node.spot().file == file_ && seen_.emplace(node.spot().offset, node.name()).second;
  }

  CXFile file_;
  std::set<std::pair<unsigned, std::string>> seen_;
  Outline outline_;
};

}  // namespace

Outline outline_of(CXFile file, const std::list<Node>& tree) {
  return Outliner{file}.outline(tree.front());
}

}  // namespace calisthenics
