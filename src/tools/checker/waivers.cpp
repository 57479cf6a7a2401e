#include <algorithm>
#include <span>
#include <string_view>
#include <utility>

#include "checker/stages.hpp"
#include "checker/syntax/words.hpp"
#include "support/text.hpp"

namespace calisthenics {
namespace {

constexpr std::string_view marker = "calisthenics:";

struct CommentLine {
  Spot start;  // Of the comment that it is in.
  unsigned line;
  std::string_view text;  // Without the slashes and stars of any style of comment.
};

std::vector<CommentLine> comment_lines_in(Tokens comments) {
  std::vector<CommentLine> lines;
  for (const auto& comment : comments) {
    auto line = comment.spot.line;
    for (auto text : support::lines_of(comment.text)) {
      text = comment.text.starts_with("/*") ? text.substr(0, text.rfind("*/")) : text;
      text.remove_prefix(std::min(text.find_first_not_of("/*!< \t"), text.size()));
      lines.push_back({comment.spot, line++, support::trimmed(text)});
    }
  }
  return lines;
}

Tokens code_on(unsigned line, Tokens code) {
  const auto line_of = [](const Token& token) { return token.spot.line; };
  const auto found = std::ranges::equal_range(code, line, {}, line_of);
  return {found.begin(), found.end()};
}

// The first line, and those that are written straight under it.
std::string text_from(std::span<const CommentLine> lines, Tokens code) {
  std::string text{lines.front().text.substr(marker.size())};
  for (std::size_t index = 1; index < lines.size(); ++index) {
    const auto& next = lines[index];
    if (next.line != lines.front().line + index ||
        next.start.column != lines.front().start.column || next.text.empty() ||
        next.text.starts_with(marker) || !code_on(next.line, code).empty()) {
      break;
    }
    text.append(" ").append(next.text);
  }
  return std::string{support::trimmed(text)};
}

// Other comments may come between, but no blank line.
unsigned line_below(std::span<const CommentLine> lines, Tokens code) {
  auto line = lines.front().line;
  for (const auto& comment : lines) {
    line += comment.line == line && code_on(line, code).empty() ? 1U : 0U;
  }
  return line;
}

bool is_break(Tokens line) {
  return line.empty() || line.front().text == "#" || is_one_of(line.back().text, {";", "{", "}"});
}

// One item of a list ends at its comma.
unsigned last_line_from(unsigned line, Tokens code) {
  int depth = 0;
  int angles = 0;
  for (;; ++line) {
    const auto tokens = code_on(line, code);
    for (const auto& token : tokens) {
      depth += depth_change(token);
      angles += angle_depth_change(token);
    }
    const bool is_open = depth > 0 && (tokens.empty() || tokens.back().text != "{");
    if (line >= code.back().spot.line || depth < 0 ||
        (!is_open && (is_break(tokens) || (tokens.back().text == "," && angles <= 0)))) {
      return line;
    }
  }
}

unsigned first_line_before(unsigned line, Tokens code) {
  return is_break(code_on(line - 1, code)) ? line : first_line_before(line - 1, code);
}

// The rule and the reason, as far as "allow RULE: REASON" gives them.
std::pair<std::string, std::string> terms_of(std::string_view text) {
  constexpr std::string_view verb = "allow ";
  const auto rest = text.starts_with(verb) ? support::trimmed(text.substr(verb.size())) : "";
  const auto rule = rest.substr(0, rest.find_first_of(": "));
  const auto after = support::trimmed(rest.substr(rule.size()));
  return {std::string{rule},
          std::string{after.starts_with(':') ? support::trimmed(after.substr(1)) : ""}};
}

Waiver waiver_from(std::span<const CommentLine> lines, Tokens code) {
  const auto& comment = lines.front();
  const auto line = line_below(lines, code);
  const auto first = line == comment.line ? first_line_before(line, code) : line;
  auto place = place_of(comment.start);
  place.column = comment.line == place.line ? place.column : 1;
  place.line = comment.line;
  const auto [rule, reason] = terms_of(text_from(lines, code));
  return {place, rule, reason, first,
          code.empty() ? line : std::max(line, last_line_from(first, code))};
}

bool includes(const Rules& rules, const std::string& id) {
  return std::ranges::find(rules, id, &Rule::id) != rules.end();
}

// A waiver beside a finding is for that one alone.
auto concern_of(const Waiver& waiver, const Report& report) {
  const auto between = [&](unsigned first, unsigned last) {
    return [rule = waiver.rule, file = waiver.place.file, first, last](const Finding& finding) {
      return finding.rule->id == rule && finding.place.file == file &&
             first <= finding.place.line && finding.place.line <= last;
    };
  };
  const auto beside = between(waiver.place.line, waiver.place.line);
  return std::ranges::any_of(report.findings, beside)
             ? beside
             : between(waiver.first_line, waiver.last_line);
}

// Answers with what is wrong with the waiver, if anything is.
std::string honour(Waiver waiver, Report& report) {
  if (!includes(all_rules(), waiver.rule)) {
    return (waiver.rule.empty() ? "this names no rule" : "unknown rule '" + waiver.rule + "'") +
           "; a waiver reads: // calisthenics: allow RULE-ID: the reason";
  }
  const auto is_meant = concern_of(waiver, report);
  if (waiver.reason.empty()) {
    for (auto& finding : report.findings) {
      finding.message += is_meant(finding) ? ", and its waiver gives no reason" : "";
    }
    return "a waiver needs a reason: // calisthenics: allow " + waiver.rule + ": the reason";
  }
  if (!includes(report.rules, waiver.rule)) {
    return "";
  }
  waiver.is_used =
      std::erase_if(report.findings, is_meant) + std::erase_if(report.notes, is_meant) > 0;
  report.waivers.push_back(waiver);
  return waiver.is_used ? "" : "there is no " + waiver.rule + " finding here to waive";
}

}  // namespace

std::vector<Waiver> waivers_in(CXFile file, Sources& sources) {
  const auto& [code, comments] = sources.text_of(file);
  const auto lines = comment_lines_in(comments);
  std::vector<Waiver> waivers;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (lines[index].text.starts_with(marker)) {
      waivers.push_back(waiver_from(std::span{lines}.subspan(index), code));
    }
  }
  return waivers;
}

void apply_waivers(Report& report) {
  for (const auto& waiver : std::exchange(report.waivers, {})) {
    if (const auto remark = honour(waiver, report); !remark.empty()) {
      report.remarks.push_back({.place = waiver.place, .message = remark});
    }
  }
}

}  // namespace calisthenics
