#include "dojo/render/highlight.hpp"

#include <span>

#include "dojo/bench/tokens.hpp"

namespace dojo {
namespace {

constexpr std::string_view keywords =
    " include pragma auto bool break case catch char class concept const consteval constexpr"
    " continue default delete do double else enum explicit false final for friend if inline int"
    " long namespace noexcept nullptr operator override private protected public requires return"
    " static static_assert static_cast struct switch template this throw true try typename"
    " unsigned using virtual void while ";

Ink ink_for(const Token& token) {
  if (token.kind == Token::Kind::word) {
    return support::contains(keywords, fmt::format(" {} ", token.text)) ? Ink::keyword : Ink::plain;
  }
  if (token.kind == Token::Kind::literal) {
    return Ink::literal;
  }
  return token.kind == Token::Kind::comment ? Ink::comment : Ink::plain;
}

Spans spans_of(std::string_view line) {
  Spans spans;
  // The end of a raw string is not the start of a quotation.
  if (support::trimmed(line).starts_with(")\"")) {
    spans.push_back({std::string{line.substr(0, line.find('"') + 1)}});
    line.remove_prefix(spans.back().text.size());
  }
  for (const auto& token : tokens_of(line)) {
    spans.push_back({std::string{token.text}, ink_for(token)});
  }
  return spans;
}

void mark_difference(Spans& before, Spans& after) {
  const auto [from_before, from_after] = std::ranges::mismatch(before, after);
  const auto [to_before, to_after] =
      std::mismatch(before.rbegin(), std::reverse_iterator{from_before}, after.rbegin(),
                    std::reverse_iterator{from_after});
  const auto is_word = [](const Span& token) { return support::trimmed(token.text).size() > 1; };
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

Spans merged(const Spans& tokens) {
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

std::vector<DiffLine> unchanged_lines_of(std::string_view text) {
  std::vector<DiffLine> lines;
  for (const auto line : support::lines_of(text)) {
    lines.push_back({Mark::kept, std::string{line}, lines.size() + 1});
  }
  return lines;
}

std::vector<Spans> highlighted(const std::vector<DiffLine>& lines) {
  std::vector<Spans> spans(lines.size());
  std::ranges::transform(lines, spans.begin(), spans_of, &DiffLine::text);
  mark_replacements(lines, spans);
  std::ranges::transform(spans, spans.begin(), merged);
  return spans;
}

}  // namespace dojo
