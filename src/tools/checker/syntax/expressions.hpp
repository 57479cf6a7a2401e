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

bool is_cast(const Node& node);
// The value of a constant expression. A bool is 0 or 1.
std::optional<double> number_in(const Node& expression);

// `this` or `*this`.
bool is_this(const Node& expression);

// What stands left of a member access's dot. Null where `this` is implied.
const Node* object_of(const Node& access);
bool is_field_access(const Node& node);
// Whether it is an access to a member of `this`.
bool is_own_member(const Node& node);
// The member's name, if the project wrote this access.
std::optional<Token> member_named_by(const Node& access);

}  // namespace calisthenics
