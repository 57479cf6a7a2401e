#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "checker/syntax/clang.hpp"

namespace calisthenics {

struct Token {
  CXTokenKind kind = CXToken_Punctuation;
  std::string_view text{};
  Spot spot{};
};

using Tokens = std::span<const Token>;

// The text behind one translation unit, for what its syntax tree does not say.
class Sources {
 public:
  struct Text {
    std::vector<Token> code;
    std::vector<Token> comments;
  };

  // A checked file belongs to the project even if it lies in a system folder.
  Sources(CXTranslationUnit unit, const std::set<std::string>& checked)
      : unit_{unit}, checked_{&checked} {}

  bool is_checked(CXFile file);
  bool is_in_library(CXCursor declaration);
  // Whether the project wrote this, be it in a macro of its own or an argument to a library's.
  bool is_written(CXCursor cursor);

  // Inactive #if branches are left out of all these, and comments out of all but the last.
  Tokens between(Spot first, Spot end);
  Tokens spelled_from(CXSourceLocation location);
  const Text& text_of(CXFile file);

  // How many lines are neither blank nor all comment, in inactive branches too.
  unsigned lines_of_code_in(CXFile file);

  // Empty for a token that a library spells or a macro pastes together.
  std::string_view spelling_at(CXSourceLocation location);

 private:
  bool is_in_project(Spot spot);

  CXTranslationUnit unit_;
  const std::set<std::string>* checked_;
  std::map<CXFile, bool> is_checked_;
  std::map<CXFile, bool> is_in_project_;
  std::map<CXFile, Text> texts_;
};

// How many lines these tokens occupy.
unsigned count_lines(Tokens tokens);

// +1 for an opening bracket, -1 for a closing one, else 0. Angle brackets are not counted.
int depth_change(const Token& token);
int angle_depth_change(const Token& token);

// The tokens up to the bracket that closes the first, and from the one that opens the last.
Tokens first_group(Tokens tokens);
Tokens last_group(Tokens tokens, int (*change)(const Token&) = depth_change);

}  // namespace calisthenics
