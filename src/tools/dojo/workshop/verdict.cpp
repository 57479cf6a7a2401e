#include "dojo/workshop/verdict.hpp"

#include <algorithm>
#include <array>

#include "support/style.hpp"
#include "support/text.hpp"

namespace dojo {

std::string_view label_of(Result result) {
  constexpr auto labels = std::to_array<std::string_view>(
      {"compile error", "failing test", "crash", "time-out", "endless output", "runaway memory",
       "no tests ran", "given files changed", "weak tests", "brittle tests", "rule findings",
       "tests pass; rules unchecked", "done"});
  return labels.at(static_cast<std::size_t>(result));
}

support::Exit exit_for(const Verdict& verdict) {
  if (verdict.result == Result::rules_unchecked) {
    return support::Exit::bad_input;
  }
  return verdict.is_done() ? support::Exit::done : support::Exit::not_yet;
}

std::string describe(const Verdict& verdict) {
  const auto colour = verdict.is_done() ? support::Style::green : support::Style::red;
  return fmt::format("{}{}{}: {}\n", verdict.detail, verdict.detail.empty() ? "" : "\n",
                     support::styled(colour, label_of(verdict.result)), verdict.summary);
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
