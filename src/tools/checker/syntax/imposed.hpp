#pragma once

#include "checker/syntax/node.hpp"

namespace calisthenics {

// Whether the language or a library dictates the function's name and signature.
bool is_imposed(const Node& function);

}  // namespace calisthenics
