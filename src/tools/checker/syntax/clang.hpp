// libclang's C interface, in C++ terms.
#pragma once

#include <clang-c/Index.h>

#include <filesystem>
#include <string>
#include <vector>

#include "checker/report.hpp"

namespace calisthenics {

// A position in a file of one translation unit. Columns count bytes.
struct Spot {
  CXFile file = nullptr;
  unsigned line = 0;
  unsigned column = 0;
  unsigned offset = 0;

  bool operator==(const Spot&) const = default;
};

inline Spot decoded(decltype(clang_getFileLocation)* decode, CXSourceLocation location) {
  Spot spot;
  decode(location, &spot.file, &spot.line, &spot.column, &spot.offset);
  return spot;
}

// Where a token is seen in the code: for one from a macro's body, that is the macro's use.
inline Spot visible_spot(CXSourceLocation location) {
  return decoded(clang_getFileLocation, location);
}

// Where its letters are: for one from a macro's body, that is the macro's definition.
inline Spot spelled_spot(CXSourceLocation location) {
  return decoded(clang_getSpellingLocation, location);
}

// The outermost macro use that it comes from, even as an argument.
inline Spot expansion_spot(CXSourceLocation location) {
  return decoded(clang_getExpansionLocation, location);
}

inline CXSourceLocation start_of(CXCursor cursor) {
  return clang_getRangeStart(clang_getCursorExtent(cursor));
}

inline std::string take(CXString text) {
  const char* letters = clang_getCString(text);
  std::string copy = letters == nullptr ? "" : letters;
  clang_disposeString(text);
  return copy;
}

inline std::string name_of(CXCursor cursor) {
  return take(clang_getCursorSpelling(cursor));
}

inline std::string real_path_of(CXFile file) {
  if (file == nullptr) {
    return "";  // libc++ would take an empty name for the current folder.
  }
  const auto opened_as = take(clang_File_tryGetRealPathName(file));
  std::error_code no_such_file;
  return std::filesystem::canonical(opened_as.empty() ? take(clang_getFileName(file)) : opened_as,
                                    no_such_file);
}

inline Place place_of(Spot spot) {
  return {real_path_of(spot.file), spot.line, spot.column};
}

inline std::vector<CXCursor> children_of(CXCursor cursor) {
  std::vector<CXCursor> children;
  const auto collect = [](CXCursor child, CXCursor /*parent*/, CXClientData list) {
    static_cast<std::vector<CXCursor>*>(list)->push_back(child);
    return CXChildVisit_Continue;
  };
  clang_visitChildren(cursor, collect, &children);
  return children;
}

inline std::vector<CXCursor> children_of(CXCursor cursor, CXCursorKind kind) {
  auto children = children_of(cursor);
  std::erase_if(children, [&](CXCursor child) { return child.kind != kind; });
  return children;
}

bool is_a(CXCursor cursor, auto... kinds) {
  return ((cursor.kind == kinds) || ...);
}

inline bool is_class(CXCursor cursor) {
  return is_a(cursor, CXCursor_ClassDecl, CXCursor_StructDecl, CXCursor_UnionDecl,
              CXCursor_ClassTemplate, CXCursor_ClassTemplatePartialSpecialization);
}

inline bool is_expression(CXCursor cursor) {
  return clang_isExpression(cursor.kind) != 0;
}

inline bool is_in_std(CXCursor declaration) {
  std::string outermost;
  for (auto scope = clang_getCursorSemanticParent(declaration);
       clang_isDeclaration(scope.kind) != 0; scope = clang_getCursorSemanticParent(scope)) {
    if (is_a(scope, CXCursor_Namespace)) {
      outermost = name_of(scope);
    }
  }
  return outermost == "std";
}

inline bool in_same_place(CXCursor one, CXCursor other) {
  return clang_equalLocations(clang_getCursorLocation(one), clang_getCursorLocation(other)) != 0;
}

// The declarations that a name may mean: several where a template leaves the choice for later.
inline std::vector<CXCursor> meanings_of(CXCursor reference) {
  const auto target = clang_getCursorReferenced(reference);
  if (clang_isDeclaration(target.kind) != 0) {
    return {target};
  }
  std::vector<CXCursor> overloads(clang_getNumOverloadedDecls(target));
  for (unsigned index = 0; index < overloads.size(); ++index) {
    overloads[index] = clang_getOverloadedDecl(target, index);
  }
  return overloads;
}

}  // namespace calisthenics
