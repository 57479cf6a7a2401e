#include "checker/check.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "checker/stages.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace calisthenics {
namespace {

// Turns the places that libclang gives into those that the user knows.
struct Quoter {
  const Selection* selection;
  std::map<std::string, std::pair<std::string, std::vector<std::string_view>>> contents{};

  // Answers with the text of the line.
  std::string convert(Place& place) {
    auto& [file, line, column] = place;
    auto& [text, lines] = contents[file];
    if (text.empty()) {
      text = support::read_file(file);
      lines = support::lines_of(text);
    }
    const auto source = line <= lines.size() ? lines[line - 1] : "";
    const auto mark_size = line == 1 && support::without_mark(text).size() < text.size() ? 3U : 0U;
    const auto bytes_before = std::max(column - 1, mark_size) - mark_size;
    column = 1 + support::count_characters(source.substr(0, bytes_before));
    file = selection->name_of(file);
    return std::string{source};
  }
};

// Leaves them in the order of their keys.
template <typename Item>
void keep_first_of_each(std::vector<Item>& items, auto key_of) {
  std::map<decltype(key_of(items.front())), Item> firsts;
  for (const auto& item : items) {
    firsts.try_emplace(key_of(item), item);
  }
  items.resize(firsts.size());
  std::ranges::transform(firsts, items.begin(), [](const auto& entry) { return entry.second; });
}

// In reading order, in the selected files only, and the leftmost on a line for each rule.
void present(std::vector<Finding>& findings, Quoter& quoter) {
  const auto& names = quoter.selection->names;
  std::erase_if(findings, [&](auto& one) { return !names.contains(one.place.file); });
  for (auto& finding : findings) {
    finding.source = quoter.convert(finding.place);
  }
  keep_first_of_each(findings, [](auto& one) { return std::pair{one.place, one.rule->id}; });
  keep_first_of_each(
      findings, [](auto& one) { return std::tuple{one.place.file, one.place.line, one.rule->id}; });
}

void present(Report& report, const Selection& selection) {
  Quoter quoter{&selection};
  present(report.findings, quoter);
  present(report.notes, quoter);
  for (auto& waiver : report.waivers) {
    quoter.convert(waiver.place);
  }
  keep_first_of_each(report.waivers,
                     [](auto& one) { return std::pair{one.place.file, one.place.line}; });
  for (auto& [file, error] : report.failures) {
    file = selection.name_of(file);
    error.source = error.place.file.empty() ? "" : quoter.convert(error.place);
  }
  std::ranges::sort(report.failures, {}, &Failure::file);
  for (const auto& [file, outline] : std::exchange(report.outlines, {})) {
    report.outlines.try_emplace(selection.name_of(file), outline);
  }
}

}  // namespace

Report check(const Request& request, const Settings& settings) {
  const auto selection = select(request.paths, request.excluded);
  const auto changes = request.since ? changes_since(*request.since, selection) : Changes{};
  auto report = survey(selection, {request.database, request.flags}, settings);
  report.rules = settings.rules;
  report.files = selection.names.size() - report.failures.size();
  report.left_out = selection.left_out;
  present(report, selection);
  apply_waivers(report);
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
