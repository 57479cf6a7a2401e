#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace dojo {

struct Token {
  enum class Kind { space, comment, literal, word, symbol };

  Kind kind;
  std::string_view text;
};

// Together they are the whole text, whether or not it is C++.
std::vector<Token> tokens_of(std::string_view source);

// The text of each token that the compiler would see.
std::vector<std::string> code_tokens_of(std::string_view source);

}  // namespace dojo
