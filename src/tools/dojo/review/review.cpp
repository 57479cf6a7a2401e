#include "dojo/review/review.hpp"

#include <fmt/ranges.h>

#include "dojo/review/questions.hpp"
#include "support/text.hpp"

namespace dojo {
namespace {

constexpr std::size_t steps_to_a_chapter = 25;

std::string phase_of(const Save& save, const Save* before) {
  if (!save.event.empty()) {
    return "revert";
  }
  if (!save.judgement.verdict.tests_pass()) {
    return "red";
  }
  if (before == nullptr) {
    return "start";
  }
  if (!before->judgement.verdict.tests_pass()) {
    return "green";
  }
  const auto source_of = [](const Code& code) { return only(code, std::not_fn(is_test)); };
  return save.judgement.tests.size() > before->judgement.tests.size() &&
                 source_of(save.code) == source_of(before->code)
             ? "test"
             : "refactor";
}

Step step_for(const std::vector<Save>& saves, std::size_t index) {
  const auto& save = saves[index];
  const auto& verdict = save.judgement.verdict;
  const auto outcome = verdict.is_done()
                           ? verdict.summary
                           : fmt::format("{}: {}", label_of(verdict.result), verdict.summary);
  const auto chapter = fmt::format("\nChapter: Steps {} to {}", index + 1,
                                   std::min(index + steps_to_a_chapter, saves.size()));
  return {.subject = fmt::format("{}: {}", phase_of(save, index == 0 ? nullptr : &saves[index - 1]),
                                 save.event.empty() ? outcome : save.event),
          .body = fmt::format("Saved at {}.{}", clock_face(save.at.value_or(Seconds{0})),
                              index % steps_to_a_chapter == 0 ? chapter : ""),
          .number = index + 1};
}

}  // namespace

Review::Review(const Workspace& workspace, std::string name)
    : name_{std::move(name)}, saves_{workspace.journal_of(name_).saves()} {
  if (saves_.empty()) {
    const auto names = workspace.names_with_steps();
    throw support::Error{
        "'{}' has no steps in {}: each verdict on changed code makes one.{}{}", name_,
        shown(workspace.root()),
        names.empty() ? "" : fmt::format(" These have: {}.", fmt::join(names, ", ")),
        support::suggestion(name_, names)};
  }
  for (std::size_t index = 0; index < saves_.size(); ++index) {
    steps_.push_back(step_for(saves_, index));
  }
}

Preface Review::preface() const {
  return {.name = name_,
          .title = "Your steps in " + name_,
          .introduction = about() + "Each step is a save that got a verdict. There is no score.",
          .failure_heading = "The verdict was:",
          .questions = questions_about(*this)};
}

Code Review::before(const Step& step) const {
  return step.number == 1 ? only(after(step), is_in_kit) : saves_.at(step.number - 2).code;
}

Results Review::results_of(const Step& step, Effort effort) const {
  const auto& [verdict, tests, findings] = save_at(step).judgement;
  const bool has_finished = verdict.tests_pass() || verdict.result == Result::failing_test;
  Results results{Report{.verdict = verdict,
                         .reach = has_finished ? Reach::finished : Reach::unfinished,
                         .tests = tests,
                         .output = plain_text_of(verdict)},
                  findings};
  if (!findings && effort == Effort::check_rules_too && has_finished) {
    const auto& code = save_at(step).code;
    const auto inspection = inspect({.judged = only(code, is_design), .around = code});
    results.findings = inspection.failure ? std::nullopt : std::optional{inspection.findings};
  }
  return results;
}

std::string Review::command_for(const Step& step) const {
  return fmt::format("./dojo review {} --restore {}", name_, step.number);
}

}  // namespace dojo
