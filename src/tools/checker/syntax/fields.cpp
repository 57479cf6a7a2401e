#include <algorithm>

#include "checker/syntax/questions.hpp"

namespace calisthenics {
namespace {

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
