#include "dojo/coach/questions.hpp"

#include "dojo/coach/mutation/written_tests.hpp"
#include "dojo/render/terminal_text.hpp"

namespace dojo {
namespace {

std::string about_findings(const Journal& journal) {
  std::vector<std::size_t> counts;
  if (const auto start = journal.start(); start && start->judgement.findings) {
    counts.push_back(start->judgement.findings->size());
  }
  for (const auto& light : journal.lights()) {
    if (light.findings) {
      counts.push_back(*light.findings);
    }
  }
  return counts.empty() || std::ranges::max(counts) == 0
             ? ""
             : fmt::format(
                   "Rule findings went from {} to {}, with {} at the most. Which step taught you "
                   "something about the design?",
                   counts.front(), counts.back(), std::ranges::max(counts));
}

std::string about_surprises(const Lights& lights) {
  Words surprises;
  for (std::size_t step = 1; step <= lights.size(); ++step) {
    if (const auto& light = lights[step - 1]; light.is_a_surprise()) {
      surprises.push_back(fmt::format("{} at step {}", light.guess, step));
    }
  }
  return surprises.empty()
             ? ""
             : fmt::format("You expected {}, and were surprised. What did the tests teach you?",
                           fmt::join(surprises, ", "));
}

std::string mark_at(const Lights& lights, Seconds time) {
  const auto later = std::ranges::upper_bound(lights, time, {}, &Light::at);
  if (later == lights.begin() || std::prev(later)->is_start) {
    return ".";
  }
  return std::prev(later)->tests_pass() ? styled(support::Style::green, "G")
                                        : styled(support::Style::red, "R");
}

}  // namespace

LongestRed longest_red_in(const Journal& journal) {
  const auto& lights = journal.lights();
  LongestRed longest;
  for (auto step = lights.size(); step > 0; --step) {
    if (const auto since = red_since(lights, step)) {
      const auto end = step < lights.size() ? lights[step].at : journal.length();
      const auto length = end - lights[*since - 1].at;
      longest = length >= longest.length ? LongestRed{*since, length} : longest;
      step = *since;
    }
  }
  return longest;
}

LargestStep largest_step_in(const Journal& journal) {
  LargestStep largest;
  for (std::size_t step = 0; const auto& light : journal.lights()) {
    ++step;
    if (light.phase != "revert" && light.lines > largest.lines) {
      largest = {step, light.lines};
    }
  }
  return largest;
}

// A test that did not compile before it first ran has been red. One that passed at the start is
// there to hold a refactoring, and is meant to stay green.
Words tests_that_never_failed(const Journal& journal) {
  std::set<std::string> seen;
  std::set<std::string> excused;
  Tests last;
  auto before = journal.start().value_or(journal.step(1));
  for (const auto& [name, passed] : before.judgement.tests) {
    excused.insert(name);
  }
  for (std::size_t step = 1; step <= journal.lights().size(); ++step) {
    auto save = journal.step(step);
    const bool was_built = before.judgement.verdict.result != Result::compile_error;
    const auto unbuilt = written_tests_in(was_built ? Code{} : only(before.code, is_for_tests));
    for (const auto& [name, passed] : save.judgement.tests) {
      const bool is_new = seen.insert(name).second;
      if (!passed || (is_new && unbuilt.contains(written_name_of(name)))) {
        excused.insert(name);
      }
    }
    last = save.judgement.tests.empty() ? last : save.judgement.tests;
    before = std::move(save);
  }
  return only(mapped(last, [](const auto& test) { return test.first; }),
              [&](const std::string& name) { return !excused.contains(name); });
}

std::string tally_of(const Lights& lights) {
  Words counts;
  for (const auto& [phase, meaning] : phase_meanings) {
    if (const auto count = std::ranges::count(lights, phase, &Light::phase); count > 0) {
      counts.push_back(fmt::format("{} {}", count, phase));
    }
  }
  return counts.empty() ? "none" : joined(counts, ", ");
}

Words questions_about(const Journal& journal) {
  constexpr std::size_t most_tests_named = 5;
  const bool has_refactored = std::ranges::count(journal.lights(), "refactor", &Light::phase) > 0;
  Words questions{fmt::format("Your steps: {}. {}", tally_of(journal.lights()),
                              has_refactored
                                  ? "Which refactoring helped the most?"
                                  : "At which green could you have improved the design?")};
  if (const auto [step, length] = longest_red_in(journal); step != 0) {
    questions.push_back(fmt::format(
        "The longest red began at step {} and lasted {}. What smaller step could you have taken?",
        step, clock_face(length)));
  }
  if (const auto [step, lines] = largest_step_in(journal); step != 0) {
    questions.push_back(
        fmt::format("The largest step was step {}, with {} changed. Was it one idea?", step,
                    support::counted(lines, "line")));
  }
  if (auto tests = tests_that_never_failed(journal); !tests.empty()) {
    const auto count = tests.size();
    tests.resize(std::min(count, most_tests_named));
    questions.push_back(
        fmt::format("{} never failed: {}{}. How do you know that each one can fail?",
                    support::counted(count, "test"), fmt::join(tests, ", "),
                    count > tests.size() ? " and others" : ""));
  }
  questions.push_back(about_surprises(journal.lights()));
  questions.push_back(about_findings(journal));
  std::erase(questions, "");
  return questions;
}

std::string summary_of(const Journal& journal) {
  constexpr int strip_width = 60;
  const auto& lights = journal.lights();
  auto text = each(lights, [](const Light& light) {
    return fmt::format("{:>11}  {}  {}\n", clock_face(light.at),
                       styled(style_of_phase(light.phase), fmt::format("{:<13}", light.phase)),
                       support::printable(light.title));
  });
  text += "\n0 s ";
  for (int place = 1; place <= strip_width; ++place) {
    text += mark_at(lights, journal.length() * place / strip_width);
  }
  return text + fmt::format(" {}\nYour steps: {}. The longest red lasted {}.\n",
                            clock_face(journal.length()), tally_of(lights),
                            clock_face(longest_red_in(journal).length));
}

}  // namespace dojo
