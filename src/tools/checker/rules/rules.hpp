// Each rule has a file here.
#pragma once

#include <string>
#include <vector>

#include "checker/inspection.hpp"
#include "checker/syntax/questions.hpp"

namespace calisthenics {

extern const Rule one_indent;
extern const Rule no_else;
extern const Rule wrap_primitives;
extern const Rule first_class_collections;
extern const Rule one_dot;
extern const Rule no_abbreviations;
extern const Rule small_entities;
extern const Rule two_fields;
extern const Rule no_getters;

extern const Rule no_conditionals;
extern const Rule no_loops;
extern const Rule immutable;
extern const Rule void_only;
extern const Rule short_methods;

// The parts of small-entities that no single translation unit can decide. The files are the
// sources that lie directly in one folder, in alphabetical order.
void check_class_sizes(Inspection& inspection);
void check_crowding(const std::vector<std::string>& files, Inspection& inspection);

// A constructor with one parameter is how a primitive gets wrapped, so it is not judged.
bool has_judged_signature(const Node& function);

bool is_dot(const Node& node);

// Without parentheses, unary *, subscripts and a smart pointer's own arrow.
const Node& core_of(const Node& expression);

// The dot that gives this value, if one does. A fluent call does not count.
const Node* dot_behind(const Node& value);

// Whether this body only returns a field or only assigns one, as the rule itself can see.
bool is_plain_accessor(const Node& body);

}  // namespace calisthenics
