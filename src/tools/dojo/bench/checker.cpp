#include "dojo/bench/checker.hpp"

#include <nlohmann/json.hpp>

#include <iostream>
#include <mutex>

#include "dojo/bench/builder.hpp"
#include "dojo/bench/cache.hpp"

namespace dojo {

// NOLINTNEXTLINE(misc-const-correctness)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Finding, file, line, column, rule, message, source,
                                                advice)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Function, name, owner, first_line, last_line, lines, nesting)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(MutationSite, form, line, start, end, text, slips, constant)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Outline, file, lines, types, functions, sites, type_lines)

namespace {

using Json = nlohmann::json;

constexpr std::size_t most_findings_shown = 5;

// The first exercises have no rules, so ./dojo leaves the checker until it is needed.
void have_launcher_build_checker() {
  if (const auto launcher = support::environment("DOJO_LAUNCHER"); !launcher.empty()) {
    std::cerr << "Building the checker, once only...\n";
    support::run({.words = {launcher, "calisthenics", "--version"}});
  }
}

Code code_to_read(const Subject& subject) {
  return needed_by(names_in(subject.judged), overlaid(subject.around, subject.judged),
                   subject.folders);
}

// Folders go to the checker whole, because one of the rules counts the files in them.
Words command_for(const fs::path& checker, const Subject& subject) {
  std::set<std::string> paths;
  for (const auto& [file, content] : subject.judged) {
    // Unless it is named, the checker would pass over a file that was moved to src/vendor.
    const bool is_hidden = !support::other_peoples_folder(file).empty();
    const auto top = is_hidden ? file : file.substr(0, file.find('/'));
    paths.insert(top.starts_with('-') ? "./" + top : top);
  }
  const auto rules = joined(subject.rules, ",");
  return Words{checker} + Words{paths.begin(), paths.end()} +
         (rules.empty() ? Words{} : Words{"--rules", rules}) +
         (subject.wants_sites ? Words{"--sites"} : Words{}) +
         Words{"--no-config", "--format", "json", "--outline", "--notes", "--"} +
         include_flags_for(subject.folders) + googletest_flags() + subject.dialect;
}

std::string key_of(const fs::path& checker, const Subject& subject) {
  return key_for(command_for(checker, subject) + Words{support::stamp_of(checker)},
                 code_to_read(subject));
}

Json entries_about(const Code& judged, const Json& report, const char* key) {
  return only(report.value(key, std::vector<Json>{}), [&](const Json& entry) {
    return !entry.contains("file") || judged.contains(entry.at("file").get<std::string>());
  });
}

Inspection inspection_in(const std::string& output, const std::string& errors, const Code& judged) {
  const auto report = Json::parse(output, nullptr, false);
  if (!report.contains("findings")) {
    return {Verdict{Result::rules_unchecked, "the checker did not finish", excerpt(errors, 10)}};
  }
  Inspection inspection{.findings = entries_about(judged, report, "findings"),
                        .notes = entries_about(judged, report, "notes"),
                        .waivers = entries_about(judged, report, "waivers").size(),
                        .outlines = entries_about(judged, report, "outline")};
  if (!entries_about(judged, report, "errors").empty()) {
    inspection.failure = {Result::compile_error,
                          "each file must also compile by itself; is an #include missing?",
                          excerpt(errors, 10)};
  }
  return inspection;
}

Words described(const Findings& findings, const char* kind) {
  Words texts;
  for (std::size_t at = 0; at < std::min(findings.size(), most_findings_shown); ++at) {
    const auto& [file, line, column, rule, message, source, advice] = findings[at];
    texts.push_back(fmt::format("{}:{}:{}: {}{} [{}]\n    {}\n{}", file, line, column, kind,
                                message, rule, support::trimmed(source),
                                advice.empty() ? "" : "    " + advice + '\n'));
  }
  if (findings.size() > texts.size()) {
    texts.push_back(
        fmt::format("({} more, which show as you fix these)\n", findings.size() - texts.size()));
  }
  return texts;
}

}  // namespace

std::optional<fs::path> find_checker() {
  if (const auto chosen = support::environment("DOJO_CHECKER"); !chosen.empty()) {
    return support::find_program(chosen);
  }
  static std::once_flag built;
  std::call_once(built, have_launcher_build_checker);
  return support::find_program(support::program_folder() / "calisthenics");
}

std::optional<Inspection> remembered_inspection(const Subject& subject) {
  const auto checker = find_checker();
  const auto known = checker ? recall(key_of(*checker, subject)) : std::nullopt;
  return known ? std::optional{inspection_in(known->at("output"), "", subject.judged)}
               : std::nullopt;
}

Inspection inspect(const Bench& bench, const Subject& subject) {
  if (subject.judged.empty()) {
    return {Verdict{Result::rule_findings, "there is no code in src/ for the rules to judge"}};
  }
  const auto checker = find_checker();
  if (!checker) {
    return {Verdict{Result::rules_unchecked, "the calisthenics program is not built; '" +
                                                 support::as_typed("dojo doctor") + "' says why"}};
  }
  if (auto known = remembered_inspection(subject)) {
    return *std::move(known);
  }
  const support::TemporaryFolder copy;
  const auto outcome = bench.run({.words = command_for(*checker, subject),
                                  .folder = lay_out(code_to_read(subject), copy.path())});
  auto inspection = inspection_in(outcome.output, outcome.errors, subject.judged);
  if (!inspection.failure) {
    remember(key_of(*checker, subject), {{"output", outcome.output}});
  }
  return inspection;
}

Verdict verdict_on(const Inspection& inspection, int waivers_allowed, bool refuses_tricks) {
  const auto& [failure, findings, notes, waivers, outlines] = inspection;
  if (failure) {
    return *failure;
  }
  if (!findings.empty()) {
    return {
        Result::rule_findings,
        fmt::format("the tests pass, with {} left", support::counted(findings.size(), "finding")),
        joined(described(findings, ""), "")};
  }
  if (std::cmp_greater(waivers, waivers_allowed)) {
    return {Result::rule_findings,
            fmt::format(
                "{}, where {} allowed", support::counted(waivers, "waiver"),
                waivers_allowed == 0 ? "none is" : fmt::format("at most {} are", waivers_allowed)),
            "Each is a comment with the words 'calisthenics: allow'.\n"};
  }
  Verdict verdict{.notes = described(notes, "note: ")};
  if (refuses_tricks && !notes.empty()) {
    verdict.result = Result::rule_findings;
    verdict.summary = "the tests pass, but a trick keeps the rule; answer the note above";
  }
  return verdict;
}

}  // namespace dojo
