#pragma once

#include <optional>
#include <string>

#include "checker/syntax/node.hpp"

namespace calisthenics {

// Without parentheses and whatever the compiler wrapped around it.
const Node& bare(const Node& expression);

// "*", "[]", "+=" and so on, whether built in or overloaded. Empty for any other node.
std::string operator_of(const Node& node);
// An operator's first operand is always its first child.
bool is_unary(const Node& node, std::string_view symbol);

// `this` or `*this`.
bool is_this(const Node& expression);

// What stands left of a member access's dot. Null where `this` is implied.
const Node* object_of(const Node& access);
// The member's name, if the project wrote this access.
std::optional<Token> member_named_by(const Node& access);

}  // namespace calisthenics
