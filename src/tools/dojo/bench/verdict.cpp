#include "dojo/bench/verdict.hpp"

#include "support/style.hpp"

namespace dojo {
namespace {

constexpr auto labels = std::to_array<std::string_view>(
    {"compile error", "failing test", "crash", "time-out", "endless output", "runaway memory",
     "no tests ran", "given files changed", "weak tests", "brittle tests", "rule findings",
     "tests pass; rules unchecked", "done"});

std::string with_label(const std::string& label, const Verdict& verdict) {
  std::string text;
  const auto printed =
      support::trimmed(verdict.printed).empty() ? "" : "Printed:\n" + excerpt(verdict.printed, 10);
  for (const auto& part : {verdict.warnings, printed, verdict.detail}) {
    text += part.empty() ? "" : part + '\n';
  }
  for (const auto& note : verdict.notes) {
    text += note + '\n';
  }
  return fmt::format("{}{}: {}\n", support::printable(text), label,
                     support::printable(verdict.summary));
}

}  // namespace

std::string_view label_of(Result result) {
  return labels.at(static_cast<std::size_t>(result));
}

Result result_labelled(std::string_view label) {
  const auto index = static_cast<std::size_t>(std::ranges::find(labels, label) - labels.begin());
  return index < labels.size() ? static_cast<Result>(index) : Result::no_tests_ran;
}

support::Exit exit_for(const Verdict& verdict) {
  if (verdict.result == Result::rules_unchecked) {
    return support::Exit::bad_input;
  }
  return verdict.is_done() ? support::Exit::done : support::Exit::not_yet;
}

std::string describe(const Verdict& verdict) {
  const auto colour = verdict.is_done() ? support::Style::green : support::Style::red;
  return with_label(support::styled(colour, label_of(verdict.result)), verdict);
}

std::string plain_text_of(const Verdict& verdict) {
  return with_label(std::string{label_of(verdict.result)}, verdict);
}

std::string excerpt(std::string_view text, std::size_t most_lines) {
  constexpr std::size_t widest = 240;
  const auto lines = support::lines_of(text);
  std::string kept;
  for (std::size_t index = 0; index < std::min(lines.size(), most_lines); ++index) {
    kept += fmt::format("{}{}\n", lines[index].substr(0, widest),
                        lines[index].size() > widest ? "..." : "");
  }
  if (lines.size() > most_lines) {
    kept += fmt::format("({})\n", support::counted(lines.size() - most_lines, "more line"));
  }
  return kept;
}

}  // namespace dojo
