#include "dojo/history/reports.hpp"

#include <nlohmann/json.hpp>

namespace dojo::history {

std::optional<Tests> read_test_report(const std::string& json) {
  const auto report = nlohmann::json::parse(json, nullptr, false);
  if (!report.contains("testsuites")) {
    return std::nullopt;
  }
  Tests tests;
  for (const auto& suite : report.at("testsuites")) {
    for (const auto& test : suite.at("testsuite")) {
      if (test.value("result", "") == "COMPLETED") {
        tests[suite.value("name", "") + '.' + test.value("name", "")] = !test.contains("failures");
      }
    }
  }
  return tests;
}

std::optional<Findings> read_checker_report(const std::string& json) {
  const auto report = nlohmann::json::parse(json, nullptr, false);
  if (!report.contains("findings")) {
    return std::nullopt;
  }
  Findings findings;
  for (const auto& finding : report.at("findings")) {
    ++findings[finding.value("rule", "")];
  }
  return findings;
}

}  // namespace dojo::history
