#include <algorithm>

#include "checker/tricks/tricks.hpp"

namespace calisthenics {
namespace {

// Without the ways of taking an address or a reference.
const Node& referent_of(const Node& expression) {
  const auto& node = core_of(expression);
  if (is_unary(node, "&")) {
    return referent_of(node.first());
  }
  const bool is_taken = is_cast(node) ||
                        (node.is(CXCursor_InitListExpr) && node.children.size() == 1) ||
                        (node.is(CXCursor_CallExpr) && node.children.size() == 2 &&
                         is_one_of(node.name(), {"addressof", "as_const", "cref", "move", "ref"}));
  return is_taken ? referent_of(node.last()) : node;
}

// A local variable, and the dot that gave it its value.
struct Link {
  const Node* local = nullptr;
  const Node* source = nullptr;
};

Link link_before(const Node& dot, const Index& index) {
  constexpr int most_aliases = 20;
  const auto* local = &core_of(*object_of(dot));
  for (int aliases = 0; aliases < most_aliases; ++aliases) {
    const auto* value = index.first_value_of_local(*local);
    if (value == nullptr) {
      break;
    }
    if (const auto* source = dot_behind(referent_of(*value))) {
      return {local, source};
    }
    local = &referent_of(*value);
  }
  return {};
}

bool is_indirect(CXType type) {
  const auto plain = clang_getCanonicalType(type);
  return is_reference(plain) || plain.kind == CXType_Pointer;
}

bool has_field_of(CXType type, CXCursor owner) {
  return std::ranges::any_of(children_of(owner, CXCursor_FieldDecl), [&](CXCursor member) {
    return is_same_type(underlying(clang_getCursorType(member)), underlying(type));
  });
}

// In a template only the member's name is known.
bool is_named_as_in_containers(const Node& dot) {
  return is_one_of(
      member_named_by(dot).value_or(Token{}).text,
      {"at", "back", "begin", "end", "find", "first", "second", "front", "top", "value"});
}

// An element of a standard container is no stranger, and nor is a freshly computed answer.
bool reaches_a_part(const Link& link, const Index& index) {
  const auto member = link.source->referenced();
  if (clang_isDeclaration(member.kind) == 0) {
    return is_indirect(clang_getCursorType(link.local->referenced())) &&
           !is_named_as_in_containers(*link.source);
  }
  const auto result = clang_getCursorResultType(member);
  if (link.source->sources->is_in_library(member)) {
    return false;
  }
  if (is_a(member, CXCursor_FieldDecl) || is_indirect(result)) {
    return true;
  }
  const auto* body = index.body_of(member);
  return body != nullptr ? is_a_field(origin_of_result(*body, index))
                         : clang_Cursor_getNumArguments(member) == 0 &&
                               has_field_of(result, clang_getCursorSemanticParent(member));
}

// Whatever they hold, two locals in a row that serve only to carry the next dot are a chain.
bool is_stepping_stone(const Link& link, const Index& index) {
  return link.local != nullptr && index.uses_of(link.local->referenced()).size() == 1 &&
         !link.source->sources->is_in_library(link.source->referenced());
}

bool continues_chain(const Node& dot, const Index& index) {
  const auto link = is_dot(dot) ? link_before(dot, index) : Link{};
  return link.local != nullptr && (reaches_a_part(link, index) ||
                                   (is_stepping_stone(link, index) &&
                                    is_stepping_stone(link_before(*link.source, index), index)));
}

}  // namespace

// One note for a chain, at its end.
void notice_hidden_chain(const Node& node, const Index& index, Inspection& inspection) {
  if (node.parent != nullptr) {
    return;
  }
  Nodes dots;
  std::set<const Node*> sources;
  node.for_each_part([&](const Node& part) {
    if (continues_chain(part, index)) {
      dots.push_back(&part);
      sources.insert(link_before(part, index).source);
    }
  });
  std::set<const Node*> noted;
  for (const auto* dot : dots) {
    const auto [local, source] = link_before(*dot, index);
    if (!sources.contains(dot) && noted.insert(source).second) {
      inspection.report(member_named_by(*dot).value_or(Token{}).spot,
                        "'" + local->name() +
                            "' is a part of another object, so this is still a chain of dots. "
                            "What do you want the first object to do? Could you tell it that?");
    }
  }
}

}  // namespace calisthenics
