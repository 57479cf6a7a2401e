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

using Types = std::vector<CXType>;

// libclang lists an instantiation's fields but not its bases, so those are read from the template.
CXCursor written_form_of(CXCursor definition) {
  const auto pattern = clang_getCursorDefinition(clang_getSpecializedCursorTemplate(definition));
  return is_class(pattern) && in_same_place(pattern, definition) ? pattern : definition;
}

CXType substituted(CXType type, const Types& arguments) {
  if (arguments.empty() || type.kind == CXType_Invalid) {
    return type;
  }
  const auto spelling = take(clang_getTypeSpelling(clang_getUnqualifiedType(underlying(type))));
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    if (spelling == "type-parameter-0-" + std::to_string(index)) {
      return arguments[index];
    }
  }
  return type;
}

std::vector<CXCursor> members_of(CXCursor definition) {
  if (clang_equalCursors(written_form_of(definition), definition) != 0) {
    return children_of(definition);
  }
  std::vector<CXCursor> fields;
  const auto collect = [](CXCursor field, CXClientData list) {
    static_cast<std::vector<CXCursor>*>(list)->push_back(field);
    return CXVisit_Continue;
  };
  clang_Type_visitFields(clang_getCursorType(definition), collect, &fields);
  return fields;
}

bool is_field(CXCursor member) {
  const bool is_padding = clang_Cursor_isBitField(member) != 0 && name_of(member).empty();
  return (is_a(member, CXCursor_FieldDecl) && !is_padding) || is_anonymous_record(member);
}

bool holds(const std::vector<CXCursor>& cursors, CXCursor wanted) {
  return std::ranges::any_of(cursors,
                             [&](CXCursor one) { return clang_equalCursors(one, wanted); });
}

class FieldSearch {
 public:
  explicit FieldSearch(Sources& sources) : sources_{&sources} {}

  std::vector<Field> fields_of(CXCursor definition, bool with_dependent_bases) && {
    for (const auto base : children_of(definition, CXCursor_CXXBaseSpecifier)) {
      if (with_dependent_bases || !is_dependent(clang_getCursorType(base))) {
        add_base(base, {});
      }
    }
    add_members(definition, {});
    return std::move(fields_);
  }

 private:
  void add_members(CXCursor definition, const Types& arguments) {
    for (const auto member : members_of(definition)) {
      if (is_a(member, CXCursor_StructDecl) && is_anonymous_record(member)) {
        add_members(member, arguments);
      } else if (is_field(member) && sources_->is_written(member)) {
        fields_.push_back({name_of(member), substituted(clang_getCursorType(member), arguments)});
      }
    }
  }

  void add_base(CXCursor base, const Types& outer_arguments) {
    const auto type = underlying(substituted(clang_getCursorType(base), outer_arguments));
    const auto definition = clang_getCursorDefinition(clang_getTypeDeclaration(type));
    const bool is_virtual = clang_isVirtualBase(base) != 0;
    if (!is_class(definition) || sources_->is_in_library(definition) || holds(path_, definition) ||
        (is_virtual && holds(virtual_bases_, definition))) {
      return;
    }
    if (is_virtual) {
      virtual_bases_.push_back(definition);
    }
    const auto pattern = written_form_of(definition);
    auto arguments = is_a(pattern, CXCursor_ClassTemplate) ? template_arguments_of(type) : Types{};
    for (auto& argument : arguments) {
      argument = substituted(argument, outer_arguments);
    }
    path_.push_back(definition);
    for (const auto inner : children_of(pattern, CXCursor_CXXBaseSpecifier)) {
      add_base(inner, arguments);
    }
    path_.pop_back();
    add_members(definition, arguments);
  }

  Sources* sources_;
  std::vector<Field> fields_;
  std::vector<CXCursor> virtual_bases_;
  std::vector<CXCursor> path_;  // A template may derive from itself.
};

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

bool is_anonymous_record(CXCursor cursor) {
  return clang_Cursor_isAnonymousRecordDecl(cursor) != 0;
}

bool defines_class(const Node& node) {
  return is_class(node.cursor) && clang_isCursorDefinition(node.cursor) != 0 &&
         !is_anonymous_record(node.cursor) && node.is_written();
}

std::vector<Field> fields_of(const Node& node) {
  return defines_class(node) ? FieldSearch{*node.sources}.fields_of(node.cursor, false)
                             : std::vector<Field>{};
}

bool has_field(CXCursor declaration, const std::string& name, Sources& sources) {
  const auto definition = clang_getCursorDefinition(declaration);
  return is_class(definition) && !sources.is_in_library(definition) &&
         std::ranges::any_of(FieldSearch{sources}.fields_of(definition, true),
                             [&](const Field& field) { return field.name == name; });
}

}  // namespace calisthenics
