#pragma once

#include <string>
#include <vector>

#include "checker/syntax/node.hpp"

namespace calisthenics {

struct Field {
  std::string name;
  CXType type;
};

// An anonymous union is a field of the class around it, and not a class.
bool is_anonymous_record(CXCursor cursor);
bool defines_class(const Node& node);

// Its own and those from the project's non-dependent bases. None unless the node defines a class.
std::vector<Field> fields_of(const Node& node);

// Whether this class or class template of the project has the field, by way of any base.
bool has_field(CXCursor declaration, const std::string& name, Sources& sources);

}  // namespace calisthenics
