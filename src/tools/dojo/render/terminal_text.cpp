#include "dojo/render/terminal_text.hpp"

#include "support/progress_line.hpp"

namespace dojo {
namespace {

using support::Style;

void add_text(TerminalText& page, const std::string& text) {
  for (const auto line : support::lines_of(text)) {
    page.push_back({std::string{line}});
  }
}

void add_heading(TerminalText& page, const std::string& heading) {
  page.emplace_back();
  page.push_back({heading, Style::bold});
}

void add_diff(TerminalText& page, const FileDiff& diff) {
  std::map<Mark, std::optional<Style>> styles{
      {Mark::added, Style::green}, {Mark::removed, Style::red}, {Mark::gap, Style::faint}};
  add_heading(page, diff.note.empty() ? diff.file : fmt::format("{} ({})", diff.file, diff.note));
  for (const auto& [mark, text, number] : diff.lines) {
    page.push_back({mark == Mark::gap ? text : static_cast<char>(mark) + text, styles[mark]});
  }
}

// Someone with no compiler can still read the rest.
void add_failure(TerminalText& page, const Series& series, const Step& step) {
  add_heading(page, series.preface().failure_heading);
  try {
    support::ProgressLine progress{"Replaying", 1};
    progress.begin(step.subject);
    add_text(page, series.results_of(step, Effort::run_tests).report.value_or(Report{}).output);
  } catch (const support::Error& error) {
    page.back().text = "This step cannot be replayed here:";
    add_text(page, error.what());
  }
}

std::string place_of(const Series& series, const Step& step) {
  std::string title;
  for (const auto& chapter : chapters_of(series.steps())) {
    if (chapter.steps.front().number <= step.number) {
      title = chapter.title;
    }
  }
  return fmt::format("Step {} of {}: {}", step.number, series.steps().size(), title);
}

}  // namespace

Words rows_of(std::string_view text, std::size_t width) {
  Words rows(1);
  std::size_t used = 0;
  for (const char byte : text) {
    if (support::starts_character(byte) && ++used > width) {
      rows.emplace_back();
      used = 1;
    }
    rows.back() += byte;
  }
  return rows;
}

TerminalText wrapped(const TerminalText& page, std::size_t width) {
  TerminalText rows;
  for (const auto& line : page) {
    for (const auto& row : rows_of(support::printable(line.text), width)) {
      rows.push_back({row, line.style});
    }
  }
  return rows;
}

std::string rendered(const TerminalText& page) {
  return each(page, [](const auto& line) {
    const auto safe = support::printable(line.text);
    return (line.style ? support::styled(*line.style, safe) : safe) + '\n';
  });
}

Style style_of_phase(const std::string& phase) {
  if (phase == "red" || phase == "green") {
    return phase == "red" ? Style::red : Style::green;
  }
  return phase == "refactor" ? Style::cyan : Style::yellow;
}

TerminalText contents_page(const Series& series) {
  TerminalText page{{fmt::format("{}, in {}", series.preface().name,
                                 support::counted(series.steps().size(), "step"))}};
  std::size_t number = 0;
  for (const auto& chapter : chapters_of(series.steps())) {
    add_heading(page, fmt::format("Chapter {}: {}", ++number, chapter.title));
    for (const auto& step : chapter.steps) {
      page.push_back(
          {fmt::format("{:>4}  {}", step.number, step.subject), style_of_phase(step.phase())});
    }
  }
  return page;
}

TerminalText step_page(const Series& series, const Step& step) {
  TerminalText page{
      {place_of(series, step), Style::faint}, {step.subject, style_of_phase(step.phase())}, {}};
  add_text(page, step.reason());
  if (!step.margin_note.empty()) {
    add_heading(page, "A note in the margin:");
    add_text(page, support::in_lines(step.margin_note));
  }
  for (const auto& remark : step.remarks) {
    add_heading(page, "The coach asks:");
    add_text(page, support::in_lines(remark));
  }
  for (const auto& diff : diffs_of(series, step)) {
    add_diff(page, diff);
  }
  if (step.is_red()) {
    add_failure(page, series, step);
  }
  page.emplace_back();
  page.push_back({"To go on from here yourself: " + series.command_for(step), Style::faint});
  return page;
}

}  // namespace dojo
