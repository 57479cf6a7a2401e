#include "dojo/history/site.hpp"

#include <kainjow/mustache.hpp>

#include <algorithm>
#include <array>
#include <functional>

#include "dojo/history/highlight.hpp"
#include "dojo/workshop/exercise.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

// No HTML is put together here. Every text goes through a template's {{tag}}, which escapes it.
namespace dojo::history {
namespace {

namespace fs = std::filesystem;
using kainjow::mustache::data;
using kainjow::mustache::list;
using kainjow::mustache::object;
using std::to_string;

constexpr const char* export_marker = ".dojo-history";
constexpr std::size_t longest_open_diff = 100;
constexpr std::size_t deepest_indent = 12;

using Measure = std::function<std::optional<std::size_t>(const Entry&)>;

template <typename Items, typename Describe>
list each(const Items& items, const Describe& describe) {
  list described;
  described.reserve(items.size());
  for (const auto& item : items) {
    described.emplace_back(describe(item));
  }
  return described;
}

std::string template_text(const std::string& name) {
  return support::read_file(katas_folder().parent_path() / "src/tools/dojo/history/templates" /
                            name);
}

std::string page_of(std::size_t chapter) {
  return fmt::format("chapter-{}.html", chapter);
}

std::size_t number_of(const Chapter& chapter, const Book& book) {
  return static_cast<std::size_t>(&chapter - book.chapters.data()) + 1;
}

std::optional<std::size_t> count_tests(const Entry& entry) {
  return entry.replay.stage == Stage::finished ? std::optional{entry.replay.tests.size()}
                                               : std::nullopt;
}

std::optional<std::size_t> count_findings(const Entry& entry) {
  if (!entry.findings) {
    return std::nullopt;
  }
  std::size_t total = 0;
  for (const auto& [rule, count] : *entry.findings) {
    total += count;
  }
  return total;
}

object describe_span(const Span& span) {
  constexpr std::array inks{"plain", "keyword", "literal", "comment"};
  return {{"text", span.text},
          {"ink", inks.at(static_cast<std::size_t>(span.ink))},
          {"is_changed", span.is_changed}};
}

// On a narrow screen code is wrapped under its own indentation, but a picture of cells is not.
object describe_line(const DiffLine& line, const Spans& spans) {
  const auto indent = std::min(line.text.find_first_not_of(' '), line.text.size());
  return {{"mark", std::string{static_cast<char>(line.mark)}},
          {"indent", to_string(std::min(indent, deepest_indent))},
          {"is_picture", line.text.find_first_not_of(" .O") == std::string::npos},
          {"spans", each(spans, describe_span)}};
}

object describe_diff(const FileDiff& diff) {
  const auto spans = highlighted(diff.lines);
  list lines;
  for (std::size_t index = 0; index < spans.size(); ++index) {
    lines.emplace_back(describe_line(diff.lines[index], spans[index]));
  }
  return {{"file", diff.file},
          {"note", diff.note},
          {"added", to_string(std::ranges::count(diff.lines, Mark::added, &DiffLine::mark))},
          {"removed", to_string(std::ranges::count(diff.lines, Mark::removed, &DiffLine::mark))},
          {"is_open", diff.lines.size() <= longest_open_diff && diff.note != "deleted"},
          {"lines", lines}};
}

// A line for each rule whose count the step changed.
list describe_rule_changes(const Findings& before, const Findings& after) {
  std::map<std::string, std::pair<std::size_t, std::size_t>> counts;
  for (const auto& [rule, count] : before) {
    counts[rule].first = count;
  }
  for (const auto& [rule, count] : after) {
    counts[rule].second = count;
  }
  std::erase_if(counts, [](const auto& rule) { return rule.second.first == rule.second.second; });
  return each(counts, [](const auto& rule) {
    const auto [from, to] = rule.second;
    return object{{"rule", rule.first},
                  {"from", to_string(from)},
                  {"to", to_string(to)},
                  {"is_better", to < from}};
  });
}

list rule_changes_at(const Step& step, const Book& book) {
  const auto& after = book.entry_for(step).findings;
  const auto before = step.number > 1 ? book.entries.at(step.number - 2).findings : std::nullopt;
  return before && after ? describe_rule_changes(*before, *after) : list{};
}

std::string score_of(const Replay& replay) {
  if (replay.stage != Stage::finished) {
    return "The tests did not run to their end";
  }
  const auto tests = support::counted(replay.tests.size(), "test");
  return replay.failures() == 0 ? tests + " passing"
                                : fmt::format("{} of {} failing", replay.failures(), tests);
}

list paragraphs_of(const std::string& text) {
  std::vector<std::string> paragraphs(1);
  for (const auto line : support::lines_of(text)) {
    if (line.empty()) {
      paragraphs.emplace_back();
    }
    paragraphs.back() += fmt::format("{} ", line);
  }
  return each(paragraphs, [](const std::string& each) { return object{{"text", each}}; });
}

object describe_link(const Step& step) {
  return {{"number", to_string(step.number)},
          {"phase", step.phase()},
          {"subject", step.subject},
          {"title", step.title()}};
}

object describe_step(const Step& step, const Book& book) {
  const auto& entry = book.entry_for(step);
  const auto findings = count_findings(entry);
  auto described = describe_link(step);
  described.insert({{"reason", paragraphs_of(step.reason())},
                    {"diffs", each(entry.diffs, describe_diff)},
                    {"is_red", step.is_red()},
                    {"passes", entry.replay.passes()},
                    {"score", score_of(entry.replay)},
                    {"output", entry.replay.output},
                    {"is_judged", findings.has_value()},
                    {"findings", support::counted(findings.value_or(0), "rule finding")},
                    {"rule_changes", rule_changes_at(step, book)}});
  return described;
}

object describe_chapter(const Chapter& chapter, const Book& book,
                        const std::function<object(const Step&)>& describe) {
  return {{"chapter", to_string(number_of(chapter, book))},
          {"heading", chapter.title},
          {"page", page_of(number_of(chapter, book))},
          {"size", to_string(chapter.steps.size())},
          {"steps", each(chapter.steps, describe)}};
}

// False if no step could be measured. A step that could not be gets no bar, rather than a zero.
data describe_chart(const Book& book, const Measure& measure) {
  std::optional<std::size_t> highest;
  for (const auto& entry : book.entries) {
    highest = std::max(highest, measure(entry));
  }
  if (!highest) {
    return false;
  }
  const auto describe_bar = [&, scale = std::max<std::size_t>(1, *highest)](const Step& step) {
    const auto value = measure(book.entry_for(step));
    auto bar = describe_link(step);
    bar.insert({{"is_measured", value.has_value()},
                {"value", value ? to_string(*value) : "not measured"},
                {"percent", to_string(value.value_or(0) * 100 / scale)}});
    return bar;
  };
  const auto last = measure(book.entries.back());
  return object{{"highest", to_string(*highest)},
                {"last", last ? to_string(*last) : "not measured"},
                {"groups", each(book.chapters, [&](const Chapter& chapter) {
                   return describe_chapter(chapter, book, describe_bar);
                 })}};
}

object describe_index(const Book& book) {
  return {{"heading", "Contents"},
          {"length", support::counted(book.entries.size(), "step")},
          {"tests", describe_chart(book, count_tests)},
          {"findings", describe_chart(book, count_findings)},
          {"chapters", each(book.chapters, [&](const Chapter& chapter) {
             return describe_chapter(chapter, book, describe_link);
           })}};
}

data describe_neighbour(std::size_t number, const Book& book) {
  if (number < 1 || number > book.chapters.size()) {
    return false;
  }
  return describe_chapter(book.chapters[number - 1], book, describe_link);
}

std::string render(const std::string& name, const Book& book, data content) {
  content.set("kata", book.kata);
  content.set("is_route", book.kata != "life");
  for (const std::string part : {"head", "chart", "step"}) {
    content.set(part,
                kainjow::mustache::partial{[part] { return template_text(part + ".mustache"); }});
  }
  kainjow::mustache::mustache page{template_text(name + ".mustache")};
  kainjow::mustache::context<std::string> context;
  context.push(&content);
  auto html = page.render(context);
  if (!page.is_valid()) {
    throw support::Error{"the template {} is broken: {}", name, page.error_message()};
  }
  return html;
}

}  // namespace

void require_room_for_site(const fs::path& folder) {
  if (folder.empty()) {
    throw support::Error{"name a folder for the site"};
  }
  const bool is_free = !fs::exists(folder) || (fs::is_directory(folder) && fs::is_empty(folder));
  if (!is_free && !fs::exists(folder / export_marker)) {
    throw support::Error{"{} is in use, and is not an earlier export; name a new or empty folder",
                         folder.string()};
  }
}

void write_site(const Book& book, const fs::path& folder) {
  require_room_for_site(folder);
  support::write_file(folder / export_marker, "'dojo history export' may write here again.\n");
  support::write_file(folder / "style.css", template_text("style.css"));
  support::write_file(folder / "index.html", render("index", book, describe_index(book)));
  for (const auto& chapter : book.chapters) {
    const auto number = number_of(chapter, book);
    auto content = describe_chapter(chapter, book,
                                    [&](const Step& step) { return describe_step(step, book); });
    content.insert({{"previous", describe_neighbour(number - 1, book)},
                    {"next", describe_neighbour(number + 1, book)}});
    support::write_file(folder / page_of(number), render("chapter", book, content));
  }
  for (auto stale = book.chapters.size() + 1; fs::exists(folder / page_of(stale)); ++stale) {
    fs::remove(folder / page_of(stale));
  }
}

}  // namespace dojo::history
