#include "dojo/bench/tokens.hpp"

#include <cctype>

namespace dojo {
namespace {

bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

bool is_in_a_word(unsigned char byte) {
  return std::isalnum(byte) != 0 || byte == '_' || byte >= 0x80;
}

std::size_t length_through(std::string_view text, std::string_view ending, std::size_t from) {
  const auto at = text.find(ending, from);
  return at == std::string_view::npos ? text.size() : at + ending.size();
}

// As far as the first of these characters that no backslash protects.
std::size_t length_before(std::string_view text, std::string_view stops) {
  std::size_t at = 1;
  while (at < text.size() && stops.find(text[at]) == std::string_view::npos) {
    at += text[at] == '\\' ? 2U : 1U;
  }
  return at;
}

std::size_t length_of_word(std::string_view text) {
  const bool is_number = is_digit(text.front());
  const auto belongs = [=](unsigned char byte) {
    return is_in_a_word(byte) || (is_number && byte == '\'');
  };
  return static_cast<std::size_t>(std::ranges::find_if_not(text, belongs) - text.begin());
}

Token first_token_of(std::string_view text) {
  using enum Token::Kind;
  if (text.starts_with("//")) {
    return {comment, text.substr(0, length_before(text, "\n"))};
  }
  if (text.starts_with("/*")) {
    return {comment, text.substr(0, length_through(text, "*/", 2))};
  }
  if (text.starts_with("R\"")) {
    const std::string delimiter{text.substr(2, text.find('(') - 2)};
    return {literal, text.substr(0, length_through(text, ')' + delimiter + '"', 2))};
  }
  if (text.starts_with('"') || text.starts_with('\'')) {
    return {literal, text.substr(0, length_before(text, std::string{text.front(), '\n'}) + 1)};
  }
  if (const auto length = text.find_first_not_of(" \t\r\n"); length != 0) {
    return {space, text.substr(0, length)};
  }
  if (text.starts_with("\xEF\xBB\xBF")) {
    return {space, text.substr(0, 3)};
  }
  if (const auto length = length_of_word(text); length != 0) {
    return {is_digit(text.front()) ? literal : word, text.substr(0, length)};
  }
  return {symbol, text.substr(0, 1)};
}

}  // namespace

std::vector<Token> tokens_of(std::string_view source) {
  std::vector<Token> tokens;
  while (!source.empty()) {
    tokens.push_back(first_token_of(source));
    source.remove_prefix(tokens.back().text.size());
  }
  return tokens;
}

Words code_tokens_of(std::string_view source) {
  const auto is_code = [](const Token& it) {
    return it.kind != Token::Kind::space && it.kind != Token::Kind::comment;
  };
  return mapped(only(tokens_of(source), is_code), [](auto& it) { return std::string{it.text}; });
}

Tally tally_of(const Code& code) {
  Tally tally;
  for (const auto& [file, content] : code) {
    const auto tokens = code_tokens_of(content);
    tally.insert(tokens.begin(), tokens.end());
  }
  return tally;
}

Words tokens_added(const Tally& before, const Tally& after) {
  Words added;
  std::ranges::set_difference(after, before, std::back_inserter(added));
  return added;
}

}  // namespace dojo
