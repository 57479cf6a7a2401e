#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cctype>

#include "checker/output.hpp"

namespace calisthenics {
namespace {

using Json = nlohmann::json;

// Source files need not be UTF-8, but JSON must.
std::string printed(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

template <typename Items, typename Convert>
Json array_of(const Items& items, Convert convert) {
  auto array = Json::array();
  for (const auto& item : items) {
    array.push_back(convert(item));
  }
  return array;
}

Json plain_finding(const Finding& finding) {
  return {{"file", finding.place.file},     {"line", finding.place.line},
          {"column", finding.place.column}, {"rule", finding.rule->id},
          {"message", finding.message},     {"source", finding.source},
          {"advice", finding.rule->advice}};
}

Json plain_waiver(const Waiver& waiver) {
  return {{"file", waiver.place.file},
          {"line", waiver.place.line},
          {"rule", waiver.rule},
          {"reason", waiver.reason},
          {"used", waiver.is_used}};
}

Json plain_failure(const Failure& failure) {
  return {{"file", failure.file}, {"message", message_of(failure)}};
}

Json plain_function(const Function& function) {
  return {{"name", function.name},
          {"owner", function.owner},
          {"first_line", function.first_line},
          {"last_line", function.last_line},
          {"lines", function.lines},
          {"nesting", function.nesting}};
}

Json plain_outline(const Outlines::value_type& entry) {
  const auto& [file, outline] = entry;
  return {{"file", file},
          {"lines", outline.lines},
          {"types", outline.types},
          {"functions", array_of(outline.functions, plain_function)}};
}

std::string uri_of(const std::string& file) {
  std::string uri = file.starts_with('/') ? "file://" : "";
  for (const char letter : file) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool is_plain =
        std::isalnum(byte) != 0 || std::string_view{"/-._~"}.find(letter) != std::string_view::npos;
    uri += is_plain ? std::string{letter} : fmt::format("%{:02X}", byte);
  }
  return uri;
}

Json sarif_text(std::string_view text) {
  return {{"text", text}};
}

Json sarif_rule(const Rule* rule) {
  return {{"id", rule->id},
          {"shortDescription", sarif_text(rule->summary)},
          {"fullDescription", sarif_text(rule->reason)},
          {"help", sarif_text(rule->advice)}};
}

Json sarif_result(std::string_view rule, const Place& place, std::string_view message) {
  Json location;
  location["physicalLocation"] = {
      {"artifactLocation", {{"uri", uri_of(place.file)}}},
      {"region", {{"startLine", place.line}, {"startColumn", place.column}}}};
  return {{"ruleId", rule},
          {"level", "warning"},
          {"message", sarif_text(message)},
          {"locations", Json::array({location})}};
}

Json sarif_finding(const Finding& finding) {
  return sarif_result(finding.rule->id, finding.place, finding.message);
}

}  // namespace

std::string as_json(const Report& report) {
  auto summary = Json::object();
  for (const auto* rule : report.rules) {
    summary[std::string{rule->id}] = std::ranges::count(report.findings, rule, &Finding::rule);
  }
  Json json{{"errors", array_of(report.failures, plain_failure)},
            {"files", report.files},
            {"findings", array_of(report.findings, plain_finding)},
            {"notes", array_of(report.notes, plain_finding)},
            {"summary", summary},
            {"waivers", array_of(report.waivers, plain_waiver)}};
  if (!report.outlines.empty()) {
    json["outline"] = array_of(report.outlines, plain_outline);
  }
  return printed(json);
}

std::string as_sarif(const Report& report) {
  Json run{{"columnKind", "unicodeCodePoints"},
           {"results", array_of(report.findings, sarif_finding)}};
  run["properties"]["waivers"] = array_of(report.waivers, plain_waiver);
  run["tool"]["driver"] = {{"name", "calisthenics"},
                           {"version", LIFE_VERSION},
                           {"rules", array_of(report.rules, sarif_rule)}};
  return printed({{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                  {"version", "2.1.0"},
                  {"runs", Json::array({run})}});
}

}  // namespace calisthenics
