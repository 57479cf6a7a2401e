#include "dojo/workshop/rules.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "dojo/workshop/sources.hpp"
#include "dojo/workshop/toolchain.hpp"
#include "support/environment.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace dojo {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_findings_shown = 5;

std::string describe_finding(const nlohmann::json& finding) {
  return fmt::format("{}:{}:{}: {} [{}]\n    {}\n    {}\n", finding.value("file", ""),
                     finding.value("line", 0), finding.value("column", 0),
                     finding.value("message", ""), finding.value("rule", ""),
                     support::trimmed(finding.value("source", "")), finding.value("advice", ""));
}

Verdict judge_report(const nlohmann::json& report, int waivers_allowed) {
  const auto& findings = report.at("findings");
  if (!findings.empty()) {
    std::string detail;
    for (std::size_t index = 0; index < std::min(findings.size(), most_findings_shown); ++index) {
      detail += describe_finding(findings[index]);
    }
    return {
        Result::rule_findings,
        fmt::format("the tests pass, with {} left", support::counted(findings.size(), "finding")),
        detail};
  }
  if (const auto waivers = report.at("waivers").size();
      std::cmp_greater(waivers, waivers_allowed)) {
    return {Result::rule_findings,
            fmt::format(
                "{}, where {} allowed", support::counted(waivers, "waiver"),
                waivers_allowed == 0 ? "none is" : fmt::format("at most {} are", waivers_allowed))};
  }
  return {};
}

// Folders go to the checker whole, because one of the rules counts the files in them.
Words paths_to_check(const fs::path& folder) {
  Words paths;
  for (const auto& file : sources_in(folder).design) {
    if (const auto top = file.begin()->string(); paths.empty() || paths.back() != top) {
      paths.push_back(top);
    }
  }
  return paths;
}

}  // namespace

std::optional<fs::path> find_checker() {
  const auto chosen = support::environment("DOJO_CHECKER");
  return support::find_program(
      chosen.empty() ? (support::program_folder() / "calisthenics").string() : chosen);
}

Verdict check_rules(const fs::path& folder, const std::vector<std::string>& rules, int waivers) {
  if (rules.empty()) {
    return {};
  }
  const auto paths = paths_to_check(folder);
  if (paths.empty()) {
    return {Result::rule_findings, "there is no code in src/ for the rules to judge"};
  }
  const auto checker = find_checker();
  if (!checker) {
    return {Result::rules_unchecked,
            "the calisthenics program is not built; 'dojo doctor' says why"};
  }
  const Words options{"--rules",
                      fmt::format("{}", fmt::join(rules, ",")),
                      "--no-config",
                      "--format",
                      "json",
                      "--",
                      "-std=c++20",
                      "-iquote",
                      "src",
                      "-iquote",
                      "."};
  const auto outcome = support::run({.words = Words{*checker} + paths + options, .folder = folder});
  const auto report = nlohmann::json::parse(outcome.output, nullptr, false);
  if (report.is_object() && report.contains("findings")) {
    return judge_report(report, waivers);
  }
  if (support::contains(outcome.errors, "error: ")) {
    return {Result::compile_error, "each file must also compile by itself; is an #include missing?",
            excerpt(outcome.errors, 10)};
  }
  return {Result::rules_unchecked, "the checker did not finish", excerpt(outcome.errors, 10)};
}

}  // namespace dojo
