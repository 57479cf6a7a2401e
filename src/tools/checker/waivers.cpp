#include "checker/waivers.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "support/text.hpp"

namespace calisthenics {
namespace {

Waiver waiver_in(const Directive& directive) {
  constexpr std::string_view verb = "allow ";
  if (!directive.text.starts_with(verb)) {
    return {directive.place};
  }
  const auto rest = support::trimmed(std::string_view{directive.text}.substr(verb.size()));
  const auto rule = rest.substr(0, rest.find_first_of(": "));
  const auto after = support::trimmed(rest.substr(rule.size()));
  return {directive.place, std::string{rule},
          after.starts_with(':') ? std::string{support::trimmed(after.substr(1))} : ""};
}

bool includes(const Rules& rules, const std::string& id) {
  return std::ranges::find(rules, id, &Rule::id) != rules.end();
}

void remark_on(const Place& place, std::string_view message, Report& report) {
  report.remarks.push_back({.place = place, .message = std::string{message}});
}

// A waiver beside a finding is for that one alone.
auto concern_of(const Waiver& waiver, const Directive& directive, const Report& report) {
  const auto between = [&](unsigned first, unsigned last) {
    return [rule = waiver.rule, file = waiver.place.file, first, last](const Finding& finding) {
      return finding.rule->id == rule && finding.place.file == file &&
             first <= finding.place.line && finding.place.line <= last;
    };
  };
  const auto beside = between(waiver.place.line, waiver.place.line);
  return std::ranges::any_of(report.findings, beside)
             ? beside
             : between(directive.first_line, directive.last_line);
}

void apply(Waiver waiver, const Directive& directive, Report& report) {
  const auto is_waived = concern_of(waiver, directive, report);
  waiver.is_used =
      std::erase_if(report.findings, is_waived) + std::erase_if(report.notes, is_waived) > 0;
  if (!waiver.is_used) {
    remark_on(waiver.place, "there is no " + waiver.rule + " finding here to waive", report);
  }
  report.waivers.push_back(std::move(waiver));
}

void reject_for_lack_of_reason(const Waiver& waiver, const Directive& directive, Report& report) {
  remark_on(waiver.place,
            "a waiver needs a reason: // calisthenics: allow " + waiver.rule + ": the reason",
            report);
  const auto is_meant = concern_of(waiver, directive, report);
  for (auto& finding : report.findings) {
    finding.message += is_meant(finding) ? ", and its waiver gives no reason" : "";
  }
}

}  // namespace

void apply_waivers(const std::vector<Directive>& directives, Report& report) {
  for (const auto& directive : directives) {
    const auto waiver = waiver_in(directive);
    if (!includes(all_rules(), waiver.rule)) {
      remark_on(
          waiver.place,
          (waiver.rule.empty() ? "this names no rule" : "unknown rule '" + waiver.rule + "'") +
              "; a waiver reads: // calisthenics: allow RULE-ID: the reason",
          report);
    } else if (waiver.reason.empty()) {
      reject_for_lack_of_reason(waiver, directive, report);
    } else if (includes(report.rules, waiver.rule)) {
      apply(waiver, directive, report);
    }
  }
}

}  // namespace calisthenics
