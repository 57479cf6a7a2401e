#pragma once

#include <string>
#include <vector>

#include "dojo/compare/measures.hpp"

namespace dojo {

// An array with an object for each design. What was not measured is null.
std::string as_json(const std::vector<Measures>& all);

// Likewise, with their code by concern.
std::string as_json(const Design& left, const Design& right);

}  // namespace dojo
