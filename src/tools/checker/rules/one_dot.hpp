#pragma once

#include "checker/syntax/node.hpp"

namespace calisthenics {

bool is_dot(const Node& node);

// Without parentheses, unary *, subscripts and a smart pointer's own arrow.
const Node& core_of(const Node& expression);

// The dot that gives this value, if one does. A fluent call does not count.
const Node* dot_behind(const Node& value);

}  // namespace calisthenics
