#include "checker/check.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "checker/changes.hpp"
#include "checker/rules/rules.hpp"
#include "checker/survey.hpp"
#include "checker/syntax/words.hpp"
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
    auto& [text, lines] = contents_[file];
    if (text.empty()) {
      text = support::read_file(file);
      lines = support::lines_of(text);
    }
    finding.source = line <= lines.size() ? lines[line - 1] : "";
    const auto mark_size = line == 1 && support::without_mark(text).size() < text.size() ? 3U : 0U;
    const auto bytes_before = std::max(column - 1, mark_size) - mark_size;
    column = 1 + count_characters(finding.source.substr(0, bytes_before));
    file = selection_->name_of(file);
    return finding;
  }

 private:
  const Selection* selection_;
  std::map<std::string, std::pair<std::string, std::vector<std::string_view>>> contents_;
};

// In the order of their keys.
template <typename Item>
std::vector<Item> first_of_each(const std::vector<Item>& items, auto key_of) {
  std::map<decltype(key_of(items.front())), Item> firsts;
  for (const auto& item : items) {
    firsts.try_emplace(key_of(item), item);
  }
  std::vector<Item> kept(firsts.size());
  std::ranges::transform(firsts, kept.begin(), [](const auto& entry) { return entry.second; });
  return kept;
}

// In reading order, in the selected files only, and the leftmost on a line for each rule.
std::vector<Finding> presentable(std::vector<Finding> findings, const Selection& selection) {
  Quoter quoter{selection};
  std::erase_if(findings, [&](auto& one) { return !selection.names.contains(one.place.file); });
  for (auto& finding : findings) {
    finding = quoter.quoted(finding);
  }
  findings = first_of_each(findings, [](auto& one) { return std::pair{one.place, one.rule->id}; });
  return first_of_each(
      findings, [](auto& one) { return std::tuple{one.place.file, one.place.line, one.rule->id}; });
}

std::vector<Directive> presentable(std::vector<Directive> directives, const Selection& selection) {
  Quoter quoter{selection};
  for (auto& directive : directives) {
    directive.place = quoter.quoted({directive.place}).place;
  }
  return first_of_each(directives,
                       [](auto& one) { return std::pair{one.place.file, one.place.line}; });
}

std::vector<Failure> presentable(std::vector<Failure> failures, const Selection& selection) {
  Quoter quoter{selection};
  for (auto& [file, error] : failures) {
    file = selection.name_of(file);
    error = error.place.file.empty() ? error : quoter.quoted(error);
  }
  std::ranges::sort(failures, {}, &Failure::file);
  return failures;
}

void check_across_files(Survey& all, const Selection& selection, const Settings& settings) {
  if (std::ranges::count(settings.rules, &small_entities) > 0) {
    Inspection inspection{&small_entities, settings.thresholds, &all.findings, &all.class_parts};
    check_class_sizes(inspection);
    for (const auto& [folder, files] : selection.folders) {
      check_crowding(files, inspection);
    }
  }
}

}  // namespace

Report check(const Request& request, const Settings& settings) {
  const auto selection = select(request.paths, request.excluded);
  const auto changes = request.since ? changes_since(*request.since, selection) : Changes{};
  auto all = survey(selection, {request.database, request.flags}, settings);
  check_across_files(all, selection, settings);
  Report report{.rules = settings.rules,
                .files = selection.names.size() - all.failures.size(),
                .findings = presentable(all.findings, selection),
                .notes = presentable(all.notes, selection),
                .failures = presentable(all.failures, selection),
                .left_out = selection.left_out};
  for (const auto& [file, outline] : all.outlines) {
    report.outlines.try_emplace(selection.name_of(file), outline);
  }
  apply_waivers(presentable(all.directives, selection), report);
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
