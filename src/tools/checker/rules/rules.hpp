// Each rule has a file here.
#pragma once

#include <string>
#include <vector>

#include "checker/report.hpp"
#include "checker/syntax/questions.hpp"

namespace calisthenics {

// A class's body, or that of a member function defined outside it.
struct ClassPart {
  std::string class_name;
  Place class_place;
  Place place;
  unsigned lines;
};

// For messages.
inline std::string quoted_name(CXCursor declaration) {
  const auto name = name_of(declaration);
  const bool is_unnamed = name.empty() || clang_Cursor_isAnonymous(declaration) != 0;
  return is_unnamed ? "(unnamed)" : "'" + name + "'";
}

inline std::string over_limit(std::size_t count, const std::string& things, unsigned limit) {
  return " has " + std::to_string(count) + " " + things + "; the limit is " + std::to_string(limit);
}

// One rule's pass over one translation unit.
struct Inspection {
  const Rule* rule;
  Thresholds thresholds;
  std::vector<Finding>* findings;
  std::vector<ClassPart>* class_parts;  // A class can be judged only once every file has been seen.

  void report(const Place& place, const std::string& message) const {
    findings->push_back({place, rule, message});
  }
  void report(Spot spot, const std::string& message) const { report(place_of(spot), message); }
  // The message follows the declaration's name.
  void report_on(const Node& node, const std::string& message) const {
    report(node.spot(), quoted_name(node.cursor) + message);
  }
};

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

// For primitives and collections alike, which must not be left bare. A bool may be returned.
using TypeTest = bool (*)(CXType);
void check_fields(const Node& node, TypeTest is_bare, const char* noun, Inspection& inspection);
void check_signature(const Node& node, TypeTest is_bare, const char* noun, Inspection& inspection);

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
