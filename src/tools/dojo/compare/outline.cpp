#include "dojo/compare/outline.hpp"

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <ranges>
#include <set>
#include <span>

#include "dojo/compare/tokens.hpp"

namespace dojo::compare {
namespace {

// Each function that takes these by reference moves past what it reads.
using Tokens = std::span<const Token>;

// A declaration up to its brace or semicolon. Of each bracketed part only the opening is kept.
using Head = std::vector<std::string>;

bool is_any(std::string_view text, std::initializer_list<std::string_view> choices) {
  return std::ranges::find(choices, text) != choices.end();
}

std::string_view peek(Tokens tokens) {
  return tokens.empty() ? std::string_view{} : tokens.front().text;
}

std::string_view take(Tokens& tokens) {
  const auto text = peek(tokens);
  tokens = tokens.subspan(tokens.empty() ? 0 : 1);
  return text;
}

// What lies between the bracket that comes next and its partner.
Tokens take_group(Tokens& tokens) {
  const auto opening = take(tokens);
  const std::string closing{std::string_view{")]}>"}[std::string_view{"([{<"}.find(opening)]};
  const auto inside = tokens;
  for (int depth = 1; !tokens.empty();) {
    const auto text = take(tokens);
    depth += static_cast<int>(text == opening) - static_cast<int>(text == closing);
    if (depth == 0) {
      return inside.first(inside.size() - tokens.size() - 1);
    }
  }
  return inside;
}

std::size_t lines_in(Tokens tokens) {
  std::set<std::size_t> lines;
  for (const auto& token : tokens) {
    for (auto line = token.line; line <= token.last_line; ++line) {
      lines.insert(line);
    }
  }
  return lines.size();
}

bool is_control(std::string_view word) {
  return is_any(word, {"if", "for", "while", "switch", "do", "try", "catch"});
}

std::size_t take_statement(Tokens& tokens);

std::size_t nesting_in(Tokens block) {
  std::size_t deepest = 0;
  while (!block.empty()) {
    deepest = std::max(deepest, take_statement(block));
  }
  return deepest;
}

std::size_t take_control(Tokens& tokens) {
  const auto keyword = take(tokens);
  if (peek(tokens) == "constexpr") {
    take(tokens);
  }
  if (peek(tokens) == "(") {
    take_group(tokens);
  }
  const auto depth = 1 + take_statement(tokens);
  if (keyword != "if" || peek(tokens) != "else") {
    return depth;
  }
  take(tokens);
  const std::size_t indent = peek(tokens) == "if" ? 0 : 1;
  return std::max(depth, indent + take_statement(tokens));
}

// Gives the statement's depth. A lambda's statements count as its function's.
std::size_t take_statement(Tokens& tokens) {
  if (is_control(peek(tokens))) {
    return take_control(tokens);
  }
  if (peek(tokens) == "{") {
    return nesting_in(take_group(tokens));
  }
  std::size_t deepest = 0;
  while (!tokens.empty() && !is_control(peek(tokens)) && take(tokens) != ";") {
    while (peek(tokens) == "{") {
      deepest = std::max(deepest, nesting_in(take_group(tokens)));
    }
  }
  return deepest;
}

bool has(const Head& head, std::string_view text) {
  return std::ranges::find(head, text) != head.end();
}

// As in `Board() : rows_{3}`.
bool awaits_initialiser(const Head& head) {
  return std::find(std::ranges::find(head, "("), head.end(), ":") != head.end() &&
         !is_any(head.back(), {"(", "{"});
}

std::string take_operator(Tokens& tokens) {
  std::string name{take(tokens)};
  name += take(tokens);
  while (!is_any(peek(tokens), {"(", ";", ""})) {
    name += take(tokens);
  }
  return name;
}

Head take_head(Tokens& tokens) {
  Head head;
  while (!is_any(peek(tokens), {";", ""}) && (peek(tokens) != "{" || awaits_initialiser(head))) {
    const auto text = peek(tokens);
    if (is_any(text, {"(", "[", "{"}) || (text == "<" && !has(head, "="))) {
      take_group(tokens);
      head.emplace_back(text);
    } else {
      head.emplace_back(text == "operator" ? take_operator(tokens) : std::string{take(tokens)});
    }
  }
  return head;
}

// Empty unless this begins a function, or a lambda that is given a name.
std::string function_named_by(const Head& head) {
  for (std::size_t at = 1; at < head.size(); ++at) {
    if (head[at] == "=") {
      return at + 1 < head.size() && head[at + 1] == "[" ? head[at - 1] : "";
    }
    const auto& name = head[at - 1] == "<" && at > 1 ? head[at - 2] : head[at - 1];
    if (head[at] == "(" && !is_any(name, {"decltype", "requires", "alignas", "__attribute__"})) {
      return name;
    }
  }
  return "";
}

// Nothing unless this begins a type.
std::optional<std::string> type_named_by(const Head& head) {
  const auto is_key = [](const auto& word) {
    return is_any(word, {"class", "struct", "union", "enum"});
  };
  const auto backwards = head | std::views::reverse;
  const auto key = std::ranges::find_if(backwards, is_key);
  if (key == backwards.end()) {
    return std::nullopt;
  }
  return key == backwards.begin() ? "" : *std::prev(key);
}

void read_declarations(Tokens tokens, const std::string& owner, Outline& outline);

void take_declaration(Tokens& tokens, const std::string& owner, Outline& outline) {
  const auto whole = tokens;
  const auto head = take_head(tokens);
  if (peek(tokens) != "{") {
    take(tokens);
    const bool is_alias = has(head, "typedef") || (has(head, "using") && has(head, "="));
    outline.types += is_alias ? 1U : 0U;
    return;
  }
  const auto body = take_group(tokens);
  const auto& brace = whole[whole.size() - tokens.size() - 1];
  if (has(head, "namespace")) {
    read_declarations(body, "", outline);
  } else if (const auto name = function_named_by(head); !name.empty()) {
    outline.functions.push_back(
        {name, owner, whole.front().line, brace.line, lines_in(body), nesting_in(body)});
  } else if (const auto type = type_named_by(head)) {
    ++outline.types;
    read_declarations(body, *type, outline);
  }
}

void read_declarations(Tokens tokens, const std::string& owner, Outline& outline) {
  while (!tokens.empty()) {
    if (is_any(peek(tokens), {"public", "protected", "private", ":"})) {
      take(tokens);
    } else {
      take_declaration(tokens, owner, outline);
    }
  }
}

}  // namespace

Outline outline_of(std::string_view source) {
  auto tokens = tokens_of(source);
  Outline outline{.lines = lines_in(tokens)};
  std::erase_if(tokens, [](const Token& token) { return token.text.starts_with('#'); });
  read_declarations(tokens, "", outline);
  return outline;
}

}  // namespace dojo::compare
