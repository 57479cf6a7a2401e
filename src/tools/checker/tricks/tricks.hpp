// Code that keeps a rule's letter and misses its point. A wrong note would stop an honest learner,
// so each of these says nothing where it is unsure.
#pragma once

#include "checker/rules/rules.hpp"
#include "checker/tricks/index.hpp"

namespace calisthenics {

void notice_hidden_else(const Node& node, const Index& index, Inspection& inspection);
void notice_hidden_primitive(const Node& node, const Index& index, Inspection& inspection);
void notice_hidden_chain(const Node& node, const Index& index, Inspection& inspection);
void notice_hidden_getter(const Node& node, const Index& index, Inspection& inspection);
void notice_lent_field(const Node& call, const Index& index, Inspection& inspection);

}  // namespace calisthenics
