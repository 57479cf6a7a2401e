#pragma once

#include "dojo/bench/code.hpp"

namespace dojo {

struct Token {
  enum class Kind { space, comment, literal, word, symbol };

  Kind kind;
  std::string_view text;
};

// Together they are the whole text, whether or not it is C++.
std::vector<Token> tokens_of(std::string_view source);

// The text of each token that the compiler would see.
Words code_tokens_of(std::string_view source);

using Tally = std::multiset<std::string>;

Tally tally_of(const Code& code);
Words tokens_added(const Tally& before, const Tally& after);

}  // namespace dojo
