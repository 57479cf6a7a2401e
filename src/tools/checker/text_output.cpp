#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "checker/check.hpp"
#include "support/style.hpp"
#include "support/text.hpp"

namespace calisthenics {
namespace {

using support::Style;
using support::styled;

// Tabs are kept, so that the caret lines up however wide they are.
std::string blanks_under(std::string_view source, unsigned characters) {
  std::string blanks;
  for (const char byte : source) {
    if (support::starts_character(byte) && blanks.size() < characters) {
      blanks += byte == '\t' ? '\t' : ' ';
    }
  }
  return blanks;
}

// Neither a source line nor a file's name must be able to command the terminal. Tabs are kept.
std::string printable(const std::string& text) {
  std::istringstream parts{support::replaced(text, "\n", "?") + '\t'};
  std::string safe;
  for (std::string part; std::getline(parts, part, '\t');) {
    safe += support::printable(part) + '\t';
  }
  safe.pop_back();
  return safe;
}

std::string heading_of(const Place& place) {
  return fmt::format("{}:{}:{}:", printable(place.file), place.line, place.column);
}

std::string excerpt_of(const Finding& finding) {
  return fmt::format("{:5} | {}\n      | {}{}", finding.place.line, printable(finding.source),
                     blanks_under(finding.source, finding.place.column - 1),
                     styled(Style::green, "^"));
}

std::string detail_of(const Finding& error) {
  const auto* hint = error.message.ends_with("file not found")
                         ? "Give the include paths after --, or a build folder with -p.\n"
                         : "";
  return error.place.file.empty() ? "" : excerpt_of(error) + '\n' + hint;
}

std::string describe(const Finding& finding, std::string_view label) {
  return fmt::format("{} {} {} [{}]\n{}\n", styled(Style::bold, heading_of(finding.place)), label,
                     printable(finding.message), finding.rule->id, excerpt_of(finding));
}

std::string summary_of(const Report& report) {
  std::string text;
  for (const auto* rule : report.rules) {
    const auto found = std::ranges::count(report.findings, rule, &Finding::rule);
    const auto waived = std::ranges::count(report.waivers, rule->id, &Waiver::rule);
    if (found + waived > 0) {
      text += fmt::format("{:5}  {}{}\n", found, rule->id,
                          waived > 0 ? fmt::format(" ({} waived)", waived) : "");
    }
  }
  return fmt::format(
      "{}{} and {} in {}.\n", text, support::counted(report.findings.size(), "finding"),
      support::counted(report.waivers.size(), "waiver"), support::counted(report.files, "file"));
}

std::string paragraph(const std::string& text) {
  return support::in_lines(text, 80) + '\n';
}

std::string indented(std::string_view code) {
  std::string text;
  for (const auto line : support::lines_of(code)) {
    text += fmt::format("{}{}\n", line.empty() ? "" : "    ", line);
  }
  return text;
}

}  // namespace

std::string message_of(const Failure& failure) {
  const auto& [file, line, column] = failure.error.place;
  return (file.empty() ? "" : fmt::format("{}:{}:{}: ", file, line, column)) +
         "error: " + failure.error.message;
}

std::string complaints_in(const Report& report) {
  std::string text;
  std::set<std::string> explained;
  for (const auto& failure : report.failures) {
    const auto message = message_of(failure);
    text += fmt::format("calisthenics: {} does not compile\n{}\n", printable(failure.file),
                        printable(message));
    text += explained.insert(message).second ? detail_of(failure.error) : "";
  }
  for (const auto& remark : report.remarks) {
    text += fmt::format("{} note: {}\n", heading_of(remark.place), printable(remark.message));
  }
  return text;
}

std::string as_text(const Report& report) {
  std::string text;
  for (const auto& finding : report.findings) {
    text += describe(finding, styled(Style::yellow, "warning:"));
    text += fmt::format("      = {}\n\n", finding.rule->advice);
  }
  for (const auto& note : report.notes) {
    text += describe(note, "note:") + '\n';
  }
  text += summary_of(report);
  if (!report.notes.empty()) {
    text += support::counted(report.notes.size(), "note") + " to think about.\n";
  }
  for (const auto& failure : report.failures) {
    text += fmt::format("Not checked, because it does not compile: {}\n", printable(failure.file));
  }
  for (const auto& folder : report.left_out) {
    text +=
        fmt::format("Left out as other people's code, unless you name it: {}\n", printable(folder));
  }
  return report.files == 0 ? "" : text;
}

std::string explanation_of(const Rules& rules) {
  std::string text;
  for (const auto* rule : rules) {
    text +=
        fmt::format("{}{}: {}\n\n{}\nBefore:\n{}\nAfter:\n{}\n{}\n{}", text.empty() ? "" : "\n",
                    styled(Style::bold, rule->id), rule->summary,
                    paragraph(std::string{rule->reason}), indented(rule->before),
                    indented(rule->after), paragraph(fmt::format("What helps: {}", rule->advice)),
                    paragraph(fmt::format("When to break it: {}", rule->when_to_break)));
  }
  return text;
}

std::string list_of_rules() {
  const auto rules = all_rules();
  std::string text = "The nine rules:\n";
  for (std::size_t index = 0; index < rules.size(); ++index) {
    text +=
        fmt::format("{}  {:25}{}\n",
                    index == nine_rules().size() ? "\nConstraints, checked only if named:\n" : "",
                    rules[index]->id, rules[index]->summary);
  }
  return text;
}

}  // namespace calisthenics
