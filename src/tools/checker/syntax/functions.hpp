#pragma once

#include <vector>

#include "checker/syntax/node.hpp"

namespace calisthenics {

// All of these see through `template <...>`. A lambda is not a function.
bool is_function(CXCursor cursor);
bool is_constructor(CXCursor cursor);
bool is_constructor_or_destructor(CXCursor cursor);
bool is_operator(CXCursor cursor);
bool is_override(CXCursor cursor);
bool is_member(CXCursor function);
std::vector<CXCursor> overridden_by(CXCursor function);

bool is_exposed(const Node& node);
// Whether this is where a signature is judged: the first declaration of a function that exists.
bool introduces_function(const Node& node);

Spot start_of_function(const Node& function);
std::vector<const Node*> parameters_of(const Node& function);

// Null unless the node defines a function.
const Node* body_of(const Node& node);
// From its opening brace to its closing one.
Tokens tokens_of_body(const Node& body);
unsigned lines_between_braces(const Node& body);

}  // namespace calisthenics
