#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "checker/stages.hpp"
#include "checker/syntax/questions.hpp"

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
  const auto& value = bare(node.last());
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

struct Outliner {
  CXFile file;
  Outline outline;
  std::set<std::pair<unsigned, std::string>> seen{};

  void read(const Node& node, const std::string& owner) {
    const auto* body = code_of(node);
    if (body != nullptr && body->is_written() && is_new(node)) {
      outline.functions.push_back({plain_name_of(node), owner, start_of_function(node).line,
                                   body->end().line, lines_between_braces(*body),
                                   nesting_in(*body)});
    } else if (body == nullptr && !is_expression(node.cursor)) {
      const bool is_a_type = defines_type(node) && is_new(node);
      outline.types += is_a_type ? 1U : 0U;
      if (is_a_type && owner.empty()) {
        outline.type_lines.emplace_back(node.start().line, node.end().line);
      }
      for (const auto* child : node.children) {
        read(*child, is_class(node.cursor) ? node.name() : owner);
      }
    }
  }

  // A file may be included more than once.
  bool is_new(const Node& node) {
    return node.spot().file == file && seen.emplace(node.spot().offset, node.name()).second;
  }
};

}  // namespace

Outline outline_of(CXFile file, const std::list<Node>& tree) {
  Outliner outliner{file, {.lines = tree.front().sources->lines_of_code_in(file)}};
  outliner.read(tree.front(), "");
  return outliner.outline;
}

}  // namespace calisthenics
