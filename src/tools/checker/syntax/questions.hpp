// What the rules ask about a tree. Each group is answered in the file of its name.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checker/syntax/node.hpp"
#include "checker/syntax/words.hpp"

namespace calisthenics {

// Types

// What is left without aliases, deduced `auto`, references and pointers.
CXType underlying(CXType type);
std::vector<CXType> template_arguments_of(CXType type);
bool is_dependent(CXType class_type);
bool is_reference(CXType type);
// Whether `const` or not.
bool is_same_type(CXType one, CXType other);

// All of these judge the underlying type.
bool is_primitive(CXType type);
bool is_bool(CXType type);
bool is_whole_number(CXType type);
bool is_template_parameter(CXType type);
bool is_collection(CXType type);
bool is_pair_or_tuple(CXType type);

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

// Functions

// All of these see through `template <...>`. A lambda is not a function.
bool is_function(CXCursor cursor);
bool is_constructor(CXCursor cursor);
bool is_constructor_or_destructor(CXCursor cursor);
bool is_operator(CXCursor cursor);
bool is_override(CXCursor cursor);
bool is_member(CXCursor function);

// Whether the language or a library dictates its name and signature.
bool is_imposed(const Node& function);
bool is_exposed(const Node& node);
// Whether this is where a signature is judged: the first declaration of a function that exists.
bool introduces_function(const Node& node);

Spot start_of_function(const Node& function);
Nodes parameters_of(const Node& function);

// Null unless the node defines a function.
const Node* body_of(const Node& node);
// From its opening brace to its closing one.
Tokens tokens_of_body(const Node& body);
unsigned lines_between_braces(const Node& body);

// Statements

bool is_loop(const Node& node);

// Null unless the node is an `if` of the project's that has an `else`.
const Node* else_branch_of(const Node& node);

bool is_control_statement(const Node& node);
// Whether it is the `if` of an `else if`, which is no deeper than the first.
bool continues_an_if(const Node& node);

// Expressions

// Without parentheses and whatever the compiler wrapped around it.
const Node& bare(const Node& expression);

// "*", "[]", "+=" and so on, whether built in or overloaded. Empty for any other node.
std::string operator_of(const Node& node);
// An operator's first operand is always its first child.
bool is_unary(const Node& node, std::string_view symbol);
// With any operator that changes its operand, such as += and ++.
bool is_assignment(const Node& node);

bool is_cast(const Node& node);
// The value of a constant expression. A bool is 0 or 1.
std::optional<double> number_in(const Node& expression);

// `this` or `*this`.
bool is_this(const Node& expression);

// What stands left of a member access's dot. Null where `this` is implied.
const Node* object_of(const Node& access);
bool is_field_access(const Node& node);
// Whether it is an access to a member of `this`.
bool is_own_member(const Node& node);
// The member's name, if the project wrote this access.
std::optional<Token> member_named_by(const Node& access);

}  // namespace calisthenics
