#include "dojo/history/highlight.hpp"

#include <algorithm>
#include <cctype>
#include <span>

#include "support/text.hpp"

namespace dojo::history {
namespace {

constexpr std::string_view keywords =
    " #include #pragma auto bool break case catch char class concept const consteval constexpr"
    " continue default delete do double else enum explicit false final for friend if inline int"
    " long namespace noexcept nullptr operator override private protected public requires return"
    " static static_assert static_cast struct switch template this throw true try typename"
    " unsigned using virtual void while ";

bool is_in_a_word(unsigned char byte) {
  return std::isalnum(byte) != 0 || byte == '_' || byte == '#' || byte >= 0x80;
}

// Zero if the quotation does not end on this line.
std::size_t length_of_quotation(std::string_view text) {
  for (std::size_t at = 1; at < text.size(); at += text[at] == '\\' ? 2U : 1U) {
    if (text[at] == text.front()) {
      return at + 1;
    }
  }
  return 0;
}

Span first_token_of(std::string_view text) {
  if (text.starts_with("//")) {
    return {std::string{text}, Ink::comment};
  }
  if (text.find_first_of("\"'") == 0 && length_of_quotation(text) > 0) {
    return {std::string{text.substr(0, length_of_quotation(text))}, Ink::literal};
  }
  // The end of a raw string is not the start of a quotation.
  if (text.starts_with(")\"")) {
    return {")\""};
  }
  const std::string word{text.begin(), std::ranges::find_if_not(text, is_in_a_word)};
  if (word.empty()) {
    return {std::string{text.front()}};
  }
  if (word.find_first_of("0123456789") == 0) {
    return {word, Ink::literal};
  }
  return {word, support::contains(keywords, ' ' + word + ' ') ? Ink::keyword : Ink::plain};
}

Spans tokens_of(std::string_view text) {
  Spans tokens;
  while (!text.empty()) {
    tokens.push_back(first_token_of(text));
    text.remove_prefix(tokens.back().text.size());
  }
  return tokens;
}

void mark_difference(Spans& before, Spans& after) {
  const auto [from_before, from_after] = std::ranges::mismatch(before, after);
  const auto [to_before, to_after] =
      std::mismatch(before.rbegin(), std::reverse_iterator{from_before}, after.rbegin(),
                    std::reverse_iterator{from_after});
  const auto is_word = [](const Span& token) { return token.text.size() > 1; };
  const bool have_words_in_common = std::any_of(before.begin(), from_before, is_word) ||
                                    std::any_of(before.rbegin(), to_before, is_word);
  const auto mark = [&](Span& token) { token.is_changed = have_words_in_common; };
  std::for_each(from_before, to_before.base(), mark);
  std::for_each(from_after, to_after.base(), mark);
}

std::size_t run_of(Mark mark, std::span<const DiffLine> lines) {
  const auto end = std::ranges::find_if(lines, [&](auto& line) { return line.mark != mark; });
  return static_cast<std::size_t>(end - lines.begin());
}

void mark_replacements(std::span<const DiffLine> lines, std::vector<Spans>& tokens) {
  for (std::size_t at = 0; at < lines.size();) {
    const auto removed = run_of(Mark::removed, lines.subspan(at));
    const auto added = run_of(Mark::added, lines.subspan(at + removed));
    for (std::size_t index = at; removed == added && index < at + removed; ++index) {
      mark_difference(tokens[index], tokens[index + removed]);
    }
    at += std::max<std::size_t>(1, removed + added);
  }
}

Spans joined(const Spans& tokens) {
  Spans spans;
  for (const auto& token : tokens) {
    if (spans.empty() || spans.back().ink != token.ink ||
        spans.back().is_changed != token.is_changed) {
      spans.push_back(token);
    } else {
      spans.back().text += token.text;
    }
  }
  return spans;
}

}  // namespace

std::vector<Spans> highlighted(const std::vector<DiffLine>& lines) {
  std::vector<Spans> spans(lines.size());
  std::ranges::transform(lines, spans.begin(), tokens_of, &DiffLine::text);
  mark_replacements(lines, spans);
  std::ranges::transform(spans, spans.begin(), joined);
  return spans;
}

}  // namespace dojo::history
