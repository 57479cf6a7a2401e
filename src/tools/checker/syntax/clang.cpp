#include "checker/syntax/clang.hpp"

#include <filesystem>

namespace calisthenics {
namespace {

Spot decoded(decltype(clang_getFileLocation)* decode, CXSourceLocation location) {
  Spot spot;
  decode(location, &spot.file, &spot.line, &spot.column, &spot.offset);
  return spot;
}

}  // namespace

Spot visible_spot(CXSourceLocation location) {
  return decoded(clang_getFileLocation, location);
}

Spot spelled_spot(CXSourceLocation location) {
  return decoded(clang_getSpellingLocation, location);
}

Spot expansion_spot(CXSourceLocation location) {
  return decoded(clang_getExpansionLocation, location);
}

CXSourceLocation start_of(CXCursor cursor) {
  return clang_getRangeStart(clang_getCursorExtent(cursor));
}

CXSourceLocation end_of(CXCursor cursor) {
  return clang_getRangeEnd(clang_getCursorExtent(cursor));
}

std::string take(CXString text) {
  const char* letters = clang_getCString(text);
  std::string copy = letters == nullptr ? "" : letters;
  clang_disposeString(text);
  return copy;
}

std::string name_of(CXCursor cursor) {
  return take(clang_getCursorSpelling(cursor));
}

std::string real_path_of(CXFile file) {
  if (file == nullptr) {
    return "";  // libc++ would take an empty name for the current folder.
  }
  const auto opened_as = take(clang_File_tryGetRealPathName(file));
  std::error_code no_such_file;
  return std::filesystem::canonical(opened_as.empty() ? take(clang_getFileName(file)) : opened_as,
                                    no_such_file);
}

std::vector<CXCursor> children_of(CXCursor cursor) {
  std::vector<CXCursor> children;
  const auto collect = [](CXCursor child, CXCursor /*parent*/, CXClientData list) {
    static_cast<std::vector<CXCursor>*>(list)->push_back(child);
    return CXChildVisit_Continue;
  };
  clang_visitChildren(cursor, collect, &children);
  return children;
}

bool is_class(CXCursor cursor) {
  return is_a(cursor, CXCursor_ClassDecl, CXCursor_StructDecl, CXCursor_UnionDecl,
              CXCursor_ClassTemplate, CXCursor_ClassTemplatePartialSpecialization);
}

bool is_expression(CXCursor cursor) {
  return clang_isExpression(cursor.kind) != 0;
}

bool is_in_std(CXCursor declaration) {
  std::string outermost;
  for (auto scope = clang_getCursorSemanticParent(declaration);
       clang_isDeclaration(scope.kind) != 0; scope = clang_getCursorSemanticParent(scope)) {
    if (is_a(scope, CXCursor_Namespace)) {
      outermost = name_of(scope);
    }
  }
  return outermost == "std";
}

bool in_same_place(CXCursor one, CXCursor other) {
  return clang_equalLocations(clang_getCursorLocation(one), clang_getCursorLocation(other)) != 0;
}

std::vector<CXCursor> meanings_of(CXCursor reference) {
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
