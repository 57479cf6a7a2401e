#include <algorithm>
#include <utility>

#include "checker/stages.hpp"

namespace calisthenics {
namespace {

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

void apply_waivers(Report& report) {
  for (const auto& waiver : std::exchange(report.waivers, {})) {
    if (const auto remark = honour(waiver, report); !remark.empty()) {
      report.remarks.push_back({.place = waiver.place, .message = remark});
    }
  }
}

}  // namespace calisthenics
