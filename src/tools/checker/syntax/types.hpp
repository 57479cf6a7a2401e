#pragma once

#include <vector>

#include "checker/syntax/clang.hpp"

namespace calisthenics {

// What is left without aliases, deduced `auto`, references and pointers.
CXType underlying(CXType type);
std::vector<CXType> template_arguments_of(CXType type);
bool is_dependent(CXType class_type);
// Whether `const` or not.
bool is_same_type(CXType one, CXType other);

// All of these judge the underlying type.
bool is_primitive(CXType type);
bool is_bool(CXType type);
bool is_whole_number(CXType type);
bool is_template_parameter(CXType type);
bool is_collection(CXType type);
bool is_pair_or_tuple(CXType type);

}  // namespace calisthenics
