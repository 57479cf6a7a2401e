#pragma once

#include <list>
#include <string>
#include <string_view>
#include <vector>

#include "checker/syntax/sources.hpp"

namespace calisthenics {

struct Node;
using Nodes = std::vector<const Node*>;

// A cursor that knows its parent and children. The tree holds the project's code as written:
// no library, no generated function body, no instantiation of a template.
struct Node {
  CXCursor cursor{};
  Sources* sources = nullptr;
  const Node* parent = nullptr;
  Nodes children{};

  bool is(auto... kinds) const { return is_a(cursor, kinds...); }

  const Node& first() const { return *children.front(); }
  const Node& last() const { return *children.back(); }
  Nodes children_that_are(CXCursorKind kind) const {
    auto found = children;
    std::erase_if(found, [&](const Node* child) { return !child->is(kind); });
    return found;
  }
  // Itself and all below it, each before its children.
  void for_each_part(const auto& visit) const {
    visit(*this);
    for (const auto* child : children) {
      child->for_each_part(visit);
    }
  }

  // The declaration that it names or calls.
  CXCursor referenced() const { return clang_getCursorReferenced(cursor); }
  CXType written_type() const { return clang_getCursorType(cursor); }
  CXType result_type() const { return clang_getCursorResultType(cursor); }

  std::string name() const { return name_of(cursor); }
  bool is_written() const { return sources->is_written(cursor); }
  // A declaration's name, or a statement's first keyword.
  Spot spot() const { return visible_spot(clang_getCursorLocation(cursor)); }
  Spot start() const { return visible_spot(start_of(cursor)); }
  Spot end() const { return visible_spot(clang_getRangeEnd(clang_getCursorExtent(cursor))); }
  Tokens tokens() const { return sources->between(start(), end()); }
  std::string_view first_word() const { return sources->spelling_at(start_of(cursor)); }
};

// Without aliases.
inline CXType type_of(const Node& node) {
  return clang_getCanonicalType(node.written_type());
}

// Every node of a translation unit, each after its parent. Throws support::Error for code that is
// nested absurdly deep.
std::list<Node> nodes_of(CXTranslationUnit unit, Sources& sources);

}  // namespace calisthenics
