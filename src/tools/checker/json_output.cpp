#include <nlohmann/json.hpp>

#include <algorithm>
#include <cctype>
#include <iterator>
#include <map>

#include "checker/output.hpp"
#include "checker/syntax/words.hpp"
#include "support/files.hpp"
#include "support/json.hpp"

namespace calisthenics {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Function, name, owner, first_line, last_line, lines, nesting)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Site, form, line, start, end, text, slips, constant)

namespace {

using Json = nlohmann::json;

Json array_of(const auto& items, auto convert) {
  auto array = Json::array();
  std::ranges::transform(items, std::back_inserter(array), convert);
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

Json plain_outline(const Outlines::value_type& entry) {
  const auto& [file, outline] = entry;
  return {{"file", file},
          {"lines", outline.lines},
          {"types", outline.types},
          {"sites", outline.sites},
          {"type_lines", outline.type_lines},
          {"functions", outline.functions}};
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

// A finding points at one word, or else at one symbol.
unsigned end_column_of(const Finding& finding) {
  unsigned column = 0;
  for (const char byte : finding.source) {
    column += starts_character(byte) ? 1U : 0U;
    const auto letter = static_cast<unsigned char>(byte);
    const bool is_in_word = letter == '_' || letter >= 0x80 || std::isalnum(letter) != 0;
    if (column >= finding.place.column && !is_in_word) {
      return std::max(column, finding.place.column + 1);
    }
  }
  return std::max(column + 1, finding.place.column);
}

Json sarif_locations(const Finding& finding) {
  const auto& [file, line, column] = finding.place;
  Json location;
  location["physicalLocation"] = {{"artifactLocation", {{"uri", uri_of(file)}}},
                                  {"region",
                                   {{"startLine", line},
                                    {"startColumn", column},
                                    {"endLine", line},
                                    {"endColumn", end_column_of(finding)}}}};
  return Json::array({location});
}

void add_results(const std::vector<Finding>& findings, std::string_view level, Json& results) {
  std::map<std::string, std::vector<std::string>> hashes;
  for (const auto& finding : findings) {
    auto& lines = hashes[finding.place.file];
    if (lines.empty()) {
      lines = line_hashes_of(support::read_file(finding.place.file));
    }
    results.push_back(
        {{"ruleId", finding.rule->id},
         {"level", level},
         {"message", sarif_text(finding.message)},
         {"locations", sarif_locations(finding)},
         {"partialFingerprints", {{"primaryLocationLineHash", lines.at(finding.place.line - 1)}}}});
  }
}

Json sarif_failure(const Failure& failure) {
  return {{"level", "warning"},
          {"message", sarif_text(failure.file + " does not compile: " + message_of(failure))}};
}

}  // namespace

std::string as_json(const Report& report) {
  auto summary = Json::object();
  for (const auto* rule : report.rules) {
    summary[std::string{rule->id}] = std::ranges::count(report.findings, rule, &Finding::rule);
  }
  Json json{{"errors", array_of(report.failures, plain_failure)},   {"files", report.files},
            {"findings", array_of(report.findings, plain_finding)}, {"left_out", report.left_out},
            {"notes", array_of(report.notes, plain_finding)},       {"summary", summary},
            {"waivers", array_of(report.waivers, plain_waiver)}};
  if (!report.outlines.empty()) {
    json["outline"] = array_of(report.outlines, plain_outline);
  }
  return support::indented(json);
}

// GitHub takes no results from a run that failed, so a run fails only if it checked nothing.
std::string as_sarif(const Report& report) {
  const Json invocation{{"executionSuccessful", report.files > 0},
                        {"toolExecutionNotifications", array_of(report.failures, sarif_failure)}};
  Json run{{"columnKind", "unicodeCodePoints"},
           {"invocations", Json::array({invocation})},
           {"results", Json::array()}};
  add_results(report.findings, "warning", run["results"]);
  add_results(report.notes, "note", run["results"]);
  run["properties"]["waivers"] = array_of(report.waivers, plain_waiver);
  run["properties"]["leftOut"] = report.left_out;
  run["tool"]["driver"] = {{"name", "calisthenics"},
                           {"version", LIFE_VERSION},
                           {"rules", array_of(report.rules, sarif_rule)}};
  return support::indented(Json{{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                                {"version", "2.1.0"},
                                {"runs", Json::array({run})}});
}

}  // namespace calisthenics
