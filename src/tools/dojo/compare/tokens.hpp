#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace dojo::compare {

// A word, a literal, "::", "->", one other character, or a whole preprocessor directive.
struct Token {
  std::string text{};
  std::size_t line = 0;  // From zero.
  std::size_t last_line = 0;
};

// Comments are left out. Any text has tokens, whether or not it is C++.
std::vector<Token> tokens_of(std::string_view source);

}  // namespace dojo::compare
