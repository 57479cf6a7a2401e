#pragma once

#include "checker/syntax/node.hpp"

namespace calisthenics {

// Whether this body only returns a field or only assigns one, as the rule itself can see.
bool is_plain_accessor(const Node& body);

}  // namespace calisthenics
