#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace dojo::compare {

struct Function {
  std::string name{};          // Unqualified.
  std::string owner{};         // The class that it is written inside, if any.
  std::size_t first_line = 0;  // From zero.
  std::size_t last_line = 0;
  std::size_t lines = 0;    // Of code, between its braces.
  std::size_t nesting = 0;  // Of control statements.
};

struct Outline {
  std::size_t lines = 0;  // Neither blank nor all comment.
  std::size_t types = 0;  // Classes, enumerations and aliases, outside functions.
  std::vector<Function> functions{};
};

// Read from the tokens alone, so it needs no compiler and does not see into macros.
Outline outline_of(std::string_view source);

}  // namespace dojo::compare
