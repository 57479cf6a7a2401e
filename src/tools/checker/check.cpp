#include "checker/check.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "checker/changes.hpp"
#include "checker/rules/rules.hpp"
#include "checker/rules/small_entities.hpp"
#include "checker/survey.hpp"
#include "checker/syntax/words.hpp"
#include "checker/waivers.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace calisthenics {
namespace {

// Turns the places that libclang gives into those that the user knows.
class Quoter {
 public:
  explicit Quoter(const Selection& selection) : selection_{&selection} {}

  Finding quoted(Finding finding) {
    auto& [file, line, column] = finding.place;
    const auto& [text, lines] = content_of(file);
    finding.source = line <= lines.size() ? lines[line - 1] : "";
    const auto mark_size = line == 1 && support::without_mark(text).size() < text.size() ? 3U : 0U;
    const auto bytes_before = std::max(column - 1, mark_size) - mark_size;
    column = 1 + count_characters(finding.source.substr(0, bytes_before));
    file = selection_->name_of(file);
    return finding;
  }

 private:
  struct Content {
    std::string text;
    std::vector<std::string_view> lines;
  };

  const Content& content_of(const std::string& file) {
    const auto [entry, is_new] = contents_.try_emplace(file);
    if (auto& content = entry->second; is_new) {
      content.text = support::read_file(file);
      content.lines = support::lines_of(content.text);
    }
    return entry->second;
  }

  const Selection* selection_;
  std::map<std::string, Content> contents_;
};

// A header that is only a fragment of another need not compile alone.
std::vector<Survey> without_failed_fragments(std::vector<Survey> surveys) {
  std::set<std::string> covered;
  for (const auto& survey : surveys) {
    covered.insert(survey.covered.begin(), survey.covered.end());
  }
  std::erase_if(
      surveys, [&](const Survey& survey) { return survey.error && covered.contains(survey.file); });
  return surveys;
}

std::vector<Failure> failures_in(const std::vector<Survey>& surveys, const Selection& selection) {
  Quoter quoter{selection};
  std::vector<Failure> failures;
  for (const auto& survey : surveys) {
    if (survey.error) {
      const Finding error{.place = survey.error->place, .message = survey.error->message};
      failures.push_back({selection.name_of(survey.file),
                          error.place.file.empty() ? error : quoter.quoted(error)});
    }
  }
  std::ranges::sort(failures, {}, &Failure::file);
  return failures;
}

Outlines outlines_in(const std::vector<Survey>& surveys, const Selection& selection) {
  Outlines outlines;
  for (const auto& survey : surveys) {
    for (const auto& [file, outline] : survey.outlines) {
      outlines.try_emplace(selection.name_of(file), outline);
    }
  }
  return outlines;
}

template <typename Item>
void append(std::vector<Item>& items, const std::vector<Item>& more) {
  items.insert(items.end(), more.begin(), more.end());
}

std::vector<Finding> all_findings(const std::vector<Survey>& surveys, const Selection& selection,
                                  const Settings& settings) {
  Evidence all;
  for (const auto& survey : surveys) {
    append(all.findings, survey.evidence.findings);
    append(all.class_parts, survey.evidence.class_parts);
  }
  if (std::ranges::count(settings.rules, &small_entities) > 0) {
    append(all.findings, oversized_classes(all.class_parts, settings.thresholds.class_lines));
    for (const auto& [folder, files] : selection.folders) {
      append(all.findings, crowding_in(files, settings.thresholds.folder_files));
    }
  }
  return all.findings;
}

std::vector<Finding> all_notes(const std::vector<Survey>& surveys) {
  std::vector<Finding> notes;
  for (const auto& survey : surveys) {
    append(notes, survey.notes);
  }
  return notes;
}

// In reading order, in the selected files only, and one to a line for each rule.
std::vector<Finding> presentable(const std::vector<Finding>& findings, const Selection& selection) {
  Quoter quoter{selection};
  std::map<std::tuple<std::string, unsigned, std::string_view>, Finding> leftmost;
  for (const auto& raw : findings) {
    if (selection.names.contains(raw.place.file)) {
      const auto finding = quoter.quoted(raw);
      const std::tuple key{finding.place.file, finding.place.line, finding.rule->id};
      auto& kept = leftmost.try_emplace(key, finding).first->second;
      kept = finding.place.column < kept.place.column ? finding : kept;
    }
  }
  std::vector<Finding> result(leftmost.size());
  std::ranges::transform(leftmost, result.begin(), [](const auto& entry) { return entry.second; });
  return result;
}

std::vector<Directive> all_directives(const std::vector<Survey>& surveys,
                                      const Selection& selection) {
  Quoter quoter{selection};
  std::map<std::pair<std::string, unsigned>, Directive> by_line;
  for (const auto& survey : surveys) {
    for (auto directive : survey.directives) {
      directive.place = quoter.quoted({directive.place}).place;
      by_line.try_emplace({directive.place.file, directive.place.line}, directive);
    }
  }
  std::vector<Directive> result(by_line.size());
  std::ranges::transform(by_line, result.begin(), [](const auto& entry) { return entry.second; });
  return result;
}

}  // namespace

Report check(const Request& request, const Settings& settings) {
  const auto selection = select(request.paths, request.excluded);
  const auto changes = request.since ? changes_since(*request.since, selection) : Changes{};
  const auto surveys =
      without_failed_fragments(survey(selection, {request.database, request.flags}, settings));
  Report report{.rules = settings.rules,
                .findings = presentable(all_findings(surveys, selection, settings), selection),
                .notes = presentable(all_notes(surveys), selection),
                .failures = failures_in(surveys, selection),
                .left_out = selection.left_out,
                .outlines = outlines_in(surveys, selection)};
  report.files = selection.names.size() - report.failures.size();
  apply_waivers(all_directives(surveys, selection), report);
  // If nothing compiles, the flags are at fault, and that must not look like a clean report.
  if (request.since && report.files > 0) {
    keep_only(changes, report);
  }
  if (!settings.wants_notes) {
    report.notes.clear();
  }
  return report;
}

}  // namespace calisthenics
