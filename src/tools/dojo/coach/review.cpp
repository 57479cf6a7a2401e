#include "dojo/coach/review.hpp"

#include "dojo/coach/questions.hpp"
#include "dojo/work/catalogue.hpp"
#include "support/progress_line.hpp"

namespace dojo {
namespace {

constexpr std::size_t steps_to_a_chapter = 25;
constexpr std::size_t most_steps_to_build = 40;

Step step_for(const Lights& lights, std::size_t index) {
  const auto& light = lights[index];
  const auto chapter = fmt::format("\nChapter: Steps {} to {}", index + 1,
                                   std::min(index + steps_to_a_chapter, lights.size()));
  return {.subject = fmt::format("{}: {}", light.phase, light.title),
          .body = fmt::format("Saved after {}.{}", clock_face(light.at),
                              index % steps_to_a_chapter == 0 ? chapter : ""),
          .number = index + 1,
          .seen_phase = light.phase};
}

}  // namespace

Review::Review(Bench bench, std::string name, Journal journal)
    : bench_{std::move(bench)}, name_{std::move(name)}, journal_{std::move(journal)} {
  for (std::size_t index = 0; index < journal_.lights().size(); ++index) {
    steps_.push_back(step_for(journal_.lights(), index));
  }
}

void Review::ask_the_coach(Writes writes, Depth depth) {
  const auto last_pass = journal_.last_step(&Light::tests_pass);
  support::show_in_place(depth == Depth::nothing ? "" : "The coach is reading your steps...");
  support::in_parallel(steps_.size(), [&](std::size_t at) {
    const Moment moment{journal_, at + 1, writes};
    const bool is_built = depth != Depth::nothing && at + most_steps_to_build >= steps_.size();
    const auto* const bench = is_built ? &bench_ : nullptr;
    const bool is_last_pass = at + 1 == last_pass;
    auto& remarks = remarks_[at];
    remarks = remarks_at_a_glance(moment) + remarks_on_the_change(bench, moment) +
              remarks_from_sanitizers(is_last_pass ? bench : nullptr, moment);
    if (is_last_pass && depth != Depth::last_steps) {
      add_for_other_lines(remarks_on_the_gaps(bench, moment), remarks);
    }
    steps_[at].remarks = mapped(remarks, [](const Remark& remark) { return text_of(remark); });
  });
  support::show_in_place("");
}

Preface Review::preface() const {
  return {.name = name_,
          .title = "Your steps in " + name_,
          .introduction = journal_.damage() + about() +
                          "Each step is a save that got a verdict. There is no score.",
          .failure_heading = "The verdict was:",
          .questions = questions_about(journal_)};
}

Code Review::before(const Step& step) const {
  if (step.number > 1) {
    return journal_.step(step.number - 1).code;
  }
  return journal_.start().value_or(Save{only(after(step), is_in_kit)}).code;
}

Results Review::results_of(const Step& step, Effort effort) const {
  const auto save = journal_.step(step.number);
  const auto& [verdict, tests, findings] = save.judgement;
  const bool has_finished = verdict.tests_pass() || verdict.result == Result::failing_test;
  Results results{Report{.verdict = verdict,
                         .reach = has_finished ? Reach::finished : Reach::unfinished,
                         .tests = tests,
                         .output = plain_text_of(verdict)},
                  findings};
  if (!findings && effort == Effort::check_rules_too && has_finished) {
    const auto inspection = inspect(bench_, {.judged = only(save.code, is_design),
                                             .around = save.code,
                                             .folders = header_folders_of(save.code)});
    results.findings = inspection.all_findings();
  }
  return results;
}

std::string Review::command_for(const Step& step) const {
  return support::as_typed(fmt::format("dojo review {} --restore {}", name_, step.number));
}

Writes writes_in(const Workspace& workspace, const std::string& name) {
  try {
    return work_behind_steps(workspace, name)->brief().writes;
  } catch (const support::Error&) {
    return Writes::both;
  }
}

Review review_in(const Workspace& workspace, const Bench& bench, const std::string& name) {
  Journal journal{workspace.journal_file(name)};
  if (journal.lights().empty()) {
    const auto names = workspace.names_with_steps();
    const auto others = names.empty() ? "" : " These have: " + joined(names, ", ") + '.';
    throw support::Error("{}'{}' has no steps in {}: each verdict on changed code makes one.{}{}",
                         journal.damage(), name, shown(workspace.root()), others,
                         journal.damage().empty() ? support::suggestion(name, names) : "");
  }
  return {bench, name, std::move(journal)};
}

}  // namespace dojo
