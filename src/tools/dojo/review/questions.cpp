#include "dojo/review/questions.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "support/text.hpp"

namespace dojo {
namespace {

std::multiset<std::string_view> lines_in(const Code& code, const std::string& file) {
  const auto lines =
      code.contains(file) ? support::lines_of(code.at(file)) : std::vector<std::string_view>{};
  return {lines.begin(), lines.end()};
}

// A line that only moves is no change.
std::size_t lines_changed(const Code& before, const Code& after) {
  std::vector<std::string_view> changed;
  for (const auto& file : names_in(overlaid(before, after))) {
    if (!before.contains(file) || !after.contains(file) || before.at(file) != after.at(file)) {
      std::ranges::set_symmetric_difference(lines_in(before, file), lines_in(after, file),
                                            std::back_inserter(changed));
    }
  }
  return changed.size();
}

std::size_t count_of(const char* phase, const Review& review) {
  return static_cast<std::size_t>(std::ranges::count(review.steps(), phase, &Step::phase));
}

std::string about_findings(const Review& review) {
  std::vector<std::size_t> counts;
  for (const auto& step : review.steps()) {
    if (const auto& findings = review.save_at(step).judgement.findings) {
      counts.push_back(findings->size());
    }
  }
  return counts.empty() || std::ranges::max(counts) == 0
             ? ""
             : fmt::format(
                   "Rule findings went from {} to {}, with {} at the most. Which step taught you "
                   "something about the design?",
                   counts.front(), counts.back(), std::ranges::max(counts));
}

}  // namespace

LongestRed longest_red_in(const Review& review) {
  LongestRed longest;
  const Step* since = nullptr;
  const auto time_of = [&](const Step& step) {
    return review.save_at(step).at.value_or(Seconds{0});
  };
  for (const auto& step : review.steps()) {
    since = since == nullptr && step.is_red() ? &step : since;
    if (since != nullptr &&
        (longest.step == 0 || time_of(step) - time_of(*since) > longest.length)) {
      longest = {since->number, time_of(step) - time_of(*since)};
    }
    since = step.is_red() ? since : nullptr;
  }
  return longest;
}

LargestStep largest_step_in(const Review& review) {
  LargestStep largest;
  for (std::size_t at = 1; at < review.steps().size(); ++at) {
    const auto& save = review.save_at(review.steps()[at]);
    const auto lines = lines_changed(review.save_at(review.steps()[at - 1]).code, save.code);
    if (save.event.empty() && lines > largest.lines) {
      largest = {at + 1, lines};
    }
  }
  return largest;
}

Words tests_that_never_failed(const Review& review) {
  std::set<std::string> excused;
  const Tests* last = nullptr;
  for (const auto& step : review.steps()) {
    const auto& [verdict, tests, findings] = review.save_at(step).judgement;
    // A refactoring begins with tests that pass, and they are meant to stay so.
    const bool begins_a_refactoring = step.number == 1 && verdict.result == Result::rule_findings;
    for (const auto& [name, passed] : tests) {
      if (!passed || begins_a_refactoring) {
        excused.insert(name);
      }
    }
    last = tests.empty() ? last : &tests;
  }
  Words names;
  for (const auto& [name, passed] : last == nullptr ? Tests{} : *last) {
    names.push_back(name);
  }
  std::erase_if(names, [&](const std::string& name) { return excused.contains(name); });
  return names;
}

Words questions_about(const Review& review) {
  constexpr std::size_t most_tests_named = 5;
  Words questions{fmt::format(
      "You took {} red, {} green and {} refactoring steps. {}", count_of("red", review),
      count_of("green", review), count_of("refactor", review),
      count_of("refactor", review) == 0 ? "At which green could you have improved the design?"
                                        : "Which refactoring helped the most?")};
  if (const auto [step, length] = longest_red_in(review); step != 0) {
    questions.push_back(fmt::format(
        "The longest red began at step {} and lasted {}. What smaller step could you have taken?",
        step, clock_face(length)));
  }
  if (const auto [step, lines] = largest_step_in(review); step != 0) {
    questions.push_back(
        fmt::format("The largest step was step {}, with {} changed. Was it one idea?", step,
                    support::counted(lines, "line")));
  }
  if (auto tests = tests_that_never_failed(review); !tests.empty()) {
    const auto count = tests.size();
    tests.resize(std::min(count, most_tests_named));
    questions.push_back(
        fmt::format("{} never failed: {}{}. How do you know that each one can fail?",
                    support::counted(count, "test"), fmt::join(tests, ", "),
                    count > tests.size() ? " and others" : ""));
  }
  questions.push_back(about_findings(review));
  std::erase(questions, "");
  return questions;
}

}  // namespace dojo
