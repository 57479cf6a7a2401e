#include <algorithm>
#include <initializer_list>
#include <string_view>

#include "checker/syntax/questions.hpp"

namespace calisthenics {
namespace {

bool is_kind(CXType type, std::initializer_list<CXTypeKind> kinds) {
  return std::ranges::find(kinds, type.kind) != kinds.end();
}

bool is_standard(CXType type, std::initializer_list<std::string_view> names) {
  const auto declaration = clang_getTypeDeclaration(type);
  return is_one_of(name_of(declaration), names) && is_in_std(declaration);
}

bool is_arithmetic(CXType type) {
  return (CXType_Bool <= type.kind && type.kind <= CXType_LongDouble) ||
         is_kind(type, {CXType_Float128, CXType_Half, CXType_Float16, CXType_BFloat16});
}

bool is_array(CXType type) {
  return is_kind(type, {CXType_ConstantArray, CXType_IncompleteArray, CXType_VariableArray,
                        CXType_DependentSizedArray});
}

bool is_container(CXType type) {
  return is_standard(type, {"array",    "vector",          "deque",
                            "list",     "forward_list",    "set",
                            "multiset", "unordered_set",   "unordered_multiset",
                            "flat_set", "flat_multiset",   "map",
                            "multimap", "unordered_map",   "unordered_multimap",
                            "flat_map", "flat_multimap",   "stack",
                            "queue",    "priority_queue",  "span",
                            "bitset",   "initializer_list"});
}

}  // namespace

CXType underlying(CXType type) {
  const auto plain = clang_getCanonicalType(type);
  return plain.kind == CXType_Pointer || is_reference(plain)
             ? underlying(clang_getPointeeType(plain))
             : plain;
}

std::vector<CXType> template_arguments_of(CXType type) {
  std::vector<CXType> arguments(
      static_cast<unsigned>(std::max(0, clang_Type_getNumTemplateArguments(type))));
  for (unsigned index = 0; index < arguments.size(); ++index) {
    arguments[index] = clang_Type_getTemplateArgumentAsType(type, index);
  }
  return arguments;
}

bool is_dependent(CXType class_type) {
  const auto type = underlying(class_type);
  return type.kind != CXType_Record || clang_Type_getSizeOf(type) == CXTypeLayoutError_Dependent;
}

bool is_reference(CXType type) {
  return is_kind(type, {CXType_LValueReference, CXType_RValueReference});
}

bool is_same_type(CXType one, CXType other) {
  return one.kind == other.kind && one.kind != CXType_Invalid &&
         clang_equalTypes(clang_getUnqualifiedType(one), clang_getUnqualifiedType(other)) != 0;
}

bool is_primitive(CXType type) {
  const auto core = underlying(type);
  return is_arithmetic(core) || is_standard(core, {"basic_string", "basic_string_view"}) ||
         (is_standard(core, {"pair", "tuple", "optional"}) &&
          std::ranges::any_of(template_arguments_of(core), is_primitive));
}

bool is_bool(CXType type) {
  return underlying(type).kind == CXType_Bool;
}

bool is_whole_number(CXType type) {
  const auto kind = underlying(type).kind;
  return CXType_Bool <= kind && kind <= CXType_Int128;
}

bool is_template_parameter(CXType type) {
  return type.kind != CXType_Invalid &&
         take(clang_getTypeSpelling(clang_getUnqualifiedType(underlying(type))))
             .starts_with("type-parameter-");
}

bool is_collection(CXType type) {
  const auto core = underlying(type);
  return is_array(core) || is_container(core) ||
         (is_standard(core, {"optional", "unique_ptr", "shared_ptr"}) &&
          is_collection(clang_Type_getTemplateArgumentAsType(core, 0)));
}

bool is_pair_or_tuple(CXType type) {
  return is_standard(underlying(type), {"pair", "tuple"});
}

}  // namespace calisthenics
