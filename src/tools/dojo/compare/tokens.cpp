#include "dojo/compare/tokens.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "support/text.hpp"

namespace dojo::compare {
namespace {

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
  const bool is_number = std::isdigit(static_cast<unsigned char>(text.front())) != 0;
  const auto belongs = [=](unsigned char byte) {
    return is_in_a_word(byte) || (is_number && byte == '\'');
  };
  return static_cast<std::size_t>(std::ranges::find_if_not(text, belongs) - text.begin());
}

std::size_t length_of_first(std::string_view text) {
  if (text.starts_with("//") || text.starts_with('#')) {
    return length_before(text, "\n");
  }
  if (text.starts_with("/*")) {
    return length_through(text, "*/", 2);
  }
  if (text.starts_with("R\"")) {
    const std::string delimiter{text.substr(2, text.find('(') - 2)};
    return length_through(text, ')' + delimiter + '"', 2);
  }
  if (text.starts_with('"') || text.starts_with('\'')) {
    return length_before(text, std::string{text.front(), '\n'}) + 1;
  }
  if (text.starts_with("::") || text.starts_with("->")) {
    return 2;
  }
  return std::max<std::size_t>(1, length_of_word(text));
}

bool is_code(std::string_view text) {
  return std::isspace(static_cast<unsigned char>(text.front())) == 0 && !text.starts_with("//") &&
         !text.starts_with("/*");
}

}  // namespace

std::vector<Token> tokens_of(std::string_view source) {
  const auto unified = fmt::format("{}", fmt::join(support::lines_of(source), "\n"));
  std::vector<Token> tokens;
  std::size_t line = 0;
  for (std::string_view rest = unified; !rest.empty();) {
    const auto text = rest.substr(0, length_of_first(rest));
    const auto last_line = line + static_cast<std::size_t>(std::ranges::count(text, '\n'));
    if (is_code(text)) {
      tokens.push_back({std::string{text}, line, last_line});
    }
    line = last_line;
    rest.remove_prefix(text.size());
  }
  return tokens;
}

}  // namespace dojo::compare
