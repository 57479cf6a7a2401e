// Code that keeps a rule's letter and misses its point. A wrong note would stop an honest learner,
// so each of these says nothing where it is unsure.
#pragma once

#include <set>
#include <string>

#include "checker/rules/rules.hpp"
#include "checker/tricks/index.hpp"

namespace calisthenics {

void notice_hidden_else(const Node& node, const Index& index, Inspection& inspection);
void notice_hidden_primitive(const Node& node, const Index& index, Inspection& inspection);
void notice_hidden_chain(const Node& node, const Index& index, Inspection& inspection);
void notice_hidden_getter(const Node& node, const Index& index, Inspection& inspection);
void notice_lent_field(const Node& call, const Index& index, Inspection& inspection);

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
