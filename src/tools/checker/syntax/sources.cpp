#include "checker/syntax/sources.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace calisthenics {
namespace {

std::vector<Token> all_tokens(CXTranslationUnit unit, CXFile file) {
  std::size_t size = 0;
  const char* letters = clang_getFileContents(unit, file, &size);
  const std::string_view content{letters, size};
  const auto whole =
      clang_getRange(clang_getLocationForOffset(unit, file, 0),
                     clang_getLocationForOffset(unit, file, static_cast<unsigned>(size)));
  CXToken* raw = nullptr;
  unsigned count = 0;
  clang_tokenize(unit, whole, &raw, &count);
  std::vector<Token> tokens;
  for (const auto token : std::span{raw, count}) {
    const auto extent = clang_getTokenExtent(unit, token);
    const auto start = visible_spot(clang_getRangeStart(extent));
    const auto length = visible_spot(clang_getRangeEnd(extent)).offset - start.offset;
    auto text = content.substr(start.offset, length);
    // A token at the very start of a continued line takes in the backslash before it.
    text.remove_prefix(std::min(text.find_first_not_of("\\\r\n"), text.size()));
    tokens.push_back({clang_getTokenKind(token), text, start});
  }
  clang_disposeTokens(unit, raw, count);
  return tokens;
}

void drop_inactive(std::vector<Token>& tokens, CXTranslationUnit unit, CXFile file) {
  auto* skipped = clang_getSkippedRanges(unit, file);
  for (const auto range : std::span{skipped->ranges, skipped->count}) {
    const auto first = visible_spot(clang_getRangeStart(range)).line;
    const auto last = visible_spot(clang_getRangeEnd(range)).line;
    std::erase_if(tokens, [&](const Token& token) {
      return first <= token.spot.line && token.spot.line <= last;
    });
  }
  clang_disposeSourceRangeList(skipped);
}

Tokens::iterator first_from(Tokens tokens, Spot spot) {
  return std::ranges::partition_point(
      tokens, [&](const Token& token) { return token.spot.offset < spot.offset; });
}

// Only a raw string or a continued one has any.
unsigned further_lines_of(std::string_view text) {
  const auto rest = text.substr(std::min(text.find_first_of("\r\n"), text.size()));
  const auto is_filled = [](std::string_view line) { return !support::trimmed(line).empty(); };
  return static_cast<unsigned>(std::ranges::count_if(support::lines_of(rest), is_filled));
}

}  // namespace

bool Sources::is_checked(CXFile file) {
  const auto [entry, is_new] = is_checked_.try_emplace(file);
  if (is_new) {
    entry->second = checked_->contains(real_path_of(file));
  }
  return entry->second;
}

bool Sources::is_in_library(CXCursor declaration) {
  const auto location = clang_getCursorLocation(declaration);
  auto* const file = expansion_spot(location).file;
  return file == nullptr || (clang_Location_isInSystemHeader(location) != 0 && !is_checked(file));
}

bool Sources::is_written(CXCursor cursor) {
  const auto spot = spelled_spot(clang_getCursorLocation(cursor));
  // A pasted name is in no file, so it goes with the code around it.
  return is_in_project(spot.file == nullptr ? spelled_spot(start_of(cursor)) : spot);
}

Tokens Sources::between(Spot first, Spot end) {
  if (first.file == nullptr || first.file != end.file || end.offset < first.offset) {
    return {};
  }
  const Tokens code = text_of(first.file).code;
  return {first_from(code, first), first_from(code, end)};
}

Tokens Sources::spelled_from(CXSourceLocation location) {
  const auto spot = spelled_spot(location);
  if (!is_in_project(spot)) {
    return {};
  }
  const Tokens code = text_of(spot.file).code;
  return {first_from(code, spot), code.end()};
}

unsigned Sources::lines_of_code_in(CXFile file) {
  auto tokens = all_tokens(unit_, file);
  std::erase_if(tokens, [](const Token& token) { return token.kind == CXToken_Comment; });
  return count_lines(tokens);
}

std::string_view Sources::spelling_at(CXSourceLocation location) {
  const auto tokens = spelled_from(location);
  return tokens.empty() ? "" : tokens.front().text;
}

bool Sources::is_in_project(Spot spot) {
  if (spot.file == nullptr) {
    return false;
  }
  const auto [entry, is_new] = is_in_project_.try_emplace(spot.file);
  if (is_new) {
    entry->second = is_checked(spot.file) || clang_Location_isInSystemHeader(clang_getLocation(
                                                 unit_, spot.file, spot.line, 1)) == 0;
  }
  return entry->second;
}

const Sources::Text& Sources::text_of(CXFile file) {
  const auto [entry, is_new] = texts_.try_emplace(file);
  auto& text = entry->second;
  if (is_new) {
    auto tokens = all_tokens(unit_, file);
    drop_inactive(tokens, unit_, file);
    for (const auto& token : tokens) {
      (token.kind == CXToken_Comment ? text.comments : text.code).push_back(token);
    }
  }
  return text;
}

unsigned count_lines(Tokens tokens) {
  unsigned lines = 0;
  unsigned last_counted = 0;
  for (const auto& token : tokens) {
    lines += (token.spot.line > last_counted ? 1 : 0) + further_lines_of(token.text);
    last_counted = token.spot.line + static_cast<unsigned>(std::ranges::count(token.text, '\n'));
  }
  return lines;
}

int depth_change(const Token& token) {
  if (token.text == "(" || token.text == "[" || token.text == "{") {
    return 1;
  }
  return token.text == ")" || token.text == "]" || token.text == "}" ? -1 : 0;
}

int angle_depth_change(const Token& token) {
  if (token.text == ">" || token.text == ">>") {
    return -static_cast<int>(token.text.size());
  }
  return token.text == "<" ? 1 : 0;
}

Tokens first_group(Tokens tokens) {
  int depth = 0;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    depth += depth_change(tokens[index]);
    if (depth <= 0) {
      return tokens.first(index + 1);
    }
  }
  return tokens;
}

Tokens last_group(Tokens tokens, int (*change)(const Token&)) {
  int depth = 0;
  for (auto index = tokens.size(); index > 0; --index) {
    depth += change(tokens[index - 1]);
    if (depth >= 0) {
      return tokens.subspan(index - 1);
    }
  }
  return tokens;
}

}  // namespace calisthenics
