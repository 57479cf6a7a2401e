#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cctype>
#include <cstdint>
#include <iterator>
#include <map>

#include "checker/stages.hpp"
#include "support/files.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

namespace calisthenics {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Function, name, owner, first_line, last_line, lines, nesting)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Site, form, line, start, end, text, slips, constant)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Outline, lines, types, functions, sites, type_lines)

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

Json sarif_text(std::string_view text) {
  return {{"text", text}};
}

Json sarif_rule(const Rule* rule) {
  return {{"id", rule->id},
          {"shortDescription", sarif_text(rule->summary)},
          {"fullDescription", sarif_text(rule->reason)},
          {"help", sarif_text(rule->advice)}};
}

// Code scanning follows a finding from one run to the next by its path from the root of the
// repository, and by a hash of its line that lines added above do not change.
std::string uri_of(const std::string& file) {
  const auto real_path = std::filesystem::weakly_canonical(file);
  const auto root = folder_holding(".git", real_path);
  const auto path = root.empty() ? file : real_path.lexically_relative(root).string();
  std::string uri = path.starts_with('/') ? "file://" : "";
  for (const char letter : path) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool is_plain =
        std::isalnum(byte) != 0 || std::string_view{"/-._~"}.find(letter) != std::string_view::npos;
    uri += is_plain ? std::string{letter} : fmt::format("%{:02X}", byte);
  }
  return uri;
}

// GitHub's uploader warns of any hash but its own: a polynomial in 37 over the 100 characters from
// the line's start, blanks aside, and then a count of that hash so far.
std::vector<std::string> line_hashes_of(std::string_view source) {
  constexpr std::size_t window = 100;
  std::u16string letters;
  std::vector<std::size_t> starts;
  for (const auto line : support::lines_of(source)) {
    starts.push_back(letters.size());
    for (const char letter : line) {
      letters.append(letter == ' ' || letter == '\t' ? 0 : 1, static_cast<unsigned char>(letter));
    }
    letters.append(line.data() + line.size() == source.data() + source.size() ? 0 : 1, u'\n');
  }
  starts.push_back(letters.size());
  letters.append(1, u'\xFFFF').append(window, u'\0');
  std::map<std::uint64_t, unsigned> counts;
  std::vector<std::string> hashes;
  for (const auto start : starts) {
    std::uint64_t hash = 0;
    for (const auto letter : letters.substr(start, window)) {
      hash = (hash * 37) + letter;
    }
    hashes.push_back(fmt::format("{:x}:{}", hash, ++counts[hash]));
  }
  return hashes;
}

// A finding points at one word, or else at one symbol.
unsigned end_column_of(const Finding& finding) {
  unsigned column = 0;
  for (const char byte : finding.source) {
    column += support::starts_character(byte) ? 1U : 0U;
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
  for (const auto& [file, outline] : report.outlines) {
    json["outline"].emplace_back(outline)["file"] = file;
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
