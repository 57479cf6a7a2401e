#pragma once

#include "checker/syntax/node.hpp"

namespace calisthenics {

bool is_loop(const Node& node);

// Null unless the node is an `if` of the project's that has an `else`.
const Node* else_branch_of(const Node& node);

bool is_control_statement(const Node& node);
// Whether it is the `if` of an `else if`, which is no deeper than the first.
bool continues_an_if(const Node& node);

}  // namespace calisthenics
