// Code that keeps a rule's letter and misses its point. A wrong note would stop an honest learner,
// so each of these says nothing where it is unsure.
#pragma once

#include <list>
#include <map>
#include <set>
#include <string>

#include "checker/rules/rules.hpp"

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

void notice_hidden_else(const Node& node, const Index& index, Inspection& inspection);
void notice_hidden_primitive(const Node& node, const Index& index, Inspection& inspection);
void notice_hidden_chain(const Node& node, const Index& index, Inspection& inspection);
void notice_hidden_getter(const Node& node, const Index& index, Inspection& inspection);

// What must all be true for a condition to hold, or not to. Conditions that mean the same come out
// the same: `!(a < b)` and `b <= a`, or `alive == false` and `not alive`.
using Claims = std::set<std::string>;

Claims claims_of(const Node& condition, bool holds, const Index& index);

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
