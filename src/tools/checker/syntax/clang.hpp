// libclang's C interface, in C++ terms.
#pragma once

#include <clang-c/Index.h>

#include <string>
#include <vector>

namespace calisthenics {

// A position in a file of one translation unit. Columns count bytes.
struct Spot {
  CXFile file = nullptr;
  unsigned line = 0;
  unsigned column = 0;
  unsigned offset = 0;

  bool operator==(const Spot&) const = default;
};

// Where a token is seen in the code: for one from a macro's body, that is the macro's use.
Spot visible_spot(CXSourceLocation location);
// Where its letters are: for one from a macro's body, that is the macro's definition.
Spot spelled_spot(CXSourceLocation location);
// The outermost macro use that it comes from, even as an argument.
Spot expansion_spot(CXSourceLocation location);

CXSourceLocation start_of(CXCursor cursor);
CXSourceLocation end_of(CXCursor cursor);

std::string take(CXString text);
std::string name_of(CXCursor cursor);
std::string real_path_of(CXFile file);
std::vector<CXCursor> children_of(CXCursor cursor);

template <typename... Kinds>
bool is_a(CXCursor cursor, Kinds... kinds) {
  return ((cursor.kind == kinds) || ...);
}

bool is_class(CXCursor cursor);
bool is_expression(CXCursor cursor);
bool is_in_std(CXCursor declaration);
bool in_same_place(CXCursor one, CXCursor other);

// The declarations that a name may mean: several where a template leaves the choice for later.
std::vector<CXCursor> meanings_of(CXCursor reference);

}  // namespace calisthenics
