// Follows a value back through whatever leaves it as it was: `+ 0`, a cast, a local, a helper.
#pragma once

#include <string>

#include "checker/tricks/index.hpp"

namespace calisthenics {

// Where a value comes from, such as "this.row_", "#0" for the first parameter, or "#0.row_".
// Empty if it is computed.
using Origin = std::string;

inline bool is_a_field(const Origin& origin) {
  return origin.find('.') != Origin::npos;
}

inline std::string quoted_field(const Origin& origin) {
  return "'" + origin.substr(origin.rfind('.') + 1) + "'";
}

Origin origin_of(const Node& expression, const Index& index);

// Empty unless the function does nothing but return that one value.
Origin origin_of_result(const Node& body, const Index& index);

// Its statements, other than those that only prepare local variables or do nothing.
Nodes deeds_of(const Node& body);

}  // namespace calisthenics
