#pragma once

#include <list>
#include <map>
#include <string>

#include "checker/syntax/node.hpp"

namespace calisthenics {

// Leads from a name to its definition and its uses, in one translation unit. An instantiation
// counts as its template.
class Index {
 public:
  explicit Index(const std::list<Node>& tree);

  // Null unless the project defines it here.
  const Node* definition_of(CXCursor declaration) const;
  const Node* body_of(CXCursor function) const;
  Nodes definitions_named(const std::string& name) const;
  const Nodes& uses_of(CXCursor declaration) const;

  // Null unless the node names a local variable that is sure to be given a value.
  const Node* first_value_of_local(const Node& node) const;
  // Null also if the variable may change afterwards.
  const Node* value_of_local(const Node& node) const;

 private:
  std::map<std::string, const Node*> definitions_;
  std::map<std::string, Nodes> uses_;
};

// Text that tells this declaration from every other in its translation unit.
std::string identity_of(CXCursor declaration);

bool is_local(CXCursor variable);

// Whether this use of a variable or a field may change it.
bool is_changing_use(const Node& use);

}  // namespace calisthenics
