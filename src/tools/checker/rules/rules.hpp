#pragma once

#include "checker/rule.hpp"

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

}  // namespace calisthenics
