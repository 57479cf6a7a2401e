#include "checker/waivers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.hpp"

namespace calisthenics {
namespace {

constexpr std::string_view marker = "calisthenics:";
constexpr std::string_view verb = "allow ";

std::string_view content_of(std::string_view comment) {
  if (comment.starts_with("/*")) {
    comment.remove_suffix(2);
  }
  return support::trimmed(comment.substr(2));
}

Waiver waiver_in(const Comment& comment) {
  const auto command = support::trimmed(content_of(comment.text).substr(marker.size()));
  if (!command.starts_with(verb)) {
    return {comment.place};
  }
  const auto rest = command.substr(verb.size());
  const auto colon = rest.find(':');
  return {
      comment.place, std::string{support::trimmed(rest.substr(0, colon))},
      colon == std::string_view::npos ? "" : std::string{support::trimmed(rest.substr(colon + 1))}};
}

bool includes(const Rules& rules, const std::string& id) {
  return std::ranges::find(rules, id, &Rule::id) != rules.end();
}

// Waivers for several rules may stand one above the other.
unsigned line_waived_by(const Comment& comment, const std::vector<Comment>& comments) {
  auto line = comment.place.line;
  for (const auto& other : comments) {
    if (other.is_alone && other.place.file == comment.place.file && other.place.line == line) {
      ++line;
    }
  }
  return line;
}

void note(const Place& place, std::string_view message, Report& report) {
  report.remarks.push_back(
      fmt::format("{}:{}:{}: note: {}", place.file, place.line, place.column, message));
}

bool concerns(const Waiver& waiver, unsigned line, const Finding& finding) {
  return finding.rule->id == waiver.rule && finding.place.file == waiver.place.file &&
         (finding.place.line == line || finding.place.line == waiver.place.line);
}

void apply(Waiver waiver, unsigned line, Report& report) {
  const auto is_waived = [&](const Finding& finding) { return concerns(waiver, line, finding); };
  waiver.is_used =
      std::erase_if(report.findings, is_waived) + std::erase_if(report.notes, is_waived) > 0;
  if (!waiver.is_used) {
    note(waiver.place, "there is no " + waiver.rule + " finding here to waive", report);
  }
  report.waivers.push_back(std::move(waiver));
}

void reject_for_lack_of_reason(const Waiver& waiver, unsigned line, Report& report) {
  note(waiver.place,
       "a waiver needs a reason: // calisthenics: allow " + waiver.rule + ": the reason", report);
  for (auto& finding : report.findings) {
    if (concerns(waiver, line, finding)) {
      finding.message += ", and its waiver gives no reason";
    }
  }
}

}  // namespace

bool is_directive(std::string_view comment) {
  return content_of(comment).starts_with(marker);
}

void apply_waivers(const std::vector<Comment>& comments, Report& report) {
  for (const auto& comment : comments) {
    const auto waiver = waiver_in(comment);
    const auto line = line_waived_by(comment, comments);
    if (!includes(all_rules(), waiver.rule)) {
      note(waiver.place,
           (waiver.rule.empty() ? "this names no rule" : "unknown rule '" + waiver.rule + "'") +
               "; a waiver reads: // calisthenics: allow RULE-ID: the reason",
           report);
    } else if (waiver.reason.empty()) {
      reject_for_lack_of_reason(waiver, line, report);
    } else if (includes(report.rules, waiver.rule)) {
      apply(waiver, line, report);
    }
  }
}

}  // namespace calisthenics
