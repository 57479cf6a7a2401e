#include "dojo/desk/desk.hpp"

#include <future>

namespace dojo {
namespace {

// Without a timer, a longer gap between saves was a break, and not work.
constexpr Seconds longest_gap = std::chrono::minutes{20};

bool is_green(const Light& light) {
  return light.result == Result::done;
}

// Since when the code has been neither green nor as it began. Rules that could not be checked are
// the machine's fault.
std::optional<Seconds> not_green_since(const Lights& lights) {
  const auto rests = std::ranges::find_if(lights.rbegin(), lights.rend(), [](const Light& light) {
    return is_green(light) || light.result == Result::rules_unchecked ||
           light.title == put_back_event;
  });
  const auto has_been_green = std::any_of(rests, lights.rend(), is_green);
  const auto begins = std::find_if(lights.rbegin(), rests, [&](const Light& light) {
    return light.is_start && !has_been_green;
  });
  return begins == lights.rbegin() ? std::nullopt : std::optional{begins.base()->at};
}

// A copy from an earlier release may have another kit, which is not the learner's work.
Code theirs_among(const Code& files) {
  return only(files, [](const auto& file) { return !is_in_kit(file) && file != flags_file; });
}

// What `begin` replaced: the archive's reason, the name of the steps, and the work's notes.
fs::path way_back_file(const Work& work) {
  return work.workspace().notes() / "way-back" / work.name();
}

}  // namespace

Desk::Desk(std::unique_ptr<Work> work, Bench bench, Clock clock)
    : work_{std::move(work)},
      bench_{std::move(bench)},
      clock_{std::move(clock)},
      journal_{work_->workspace().journal_file(work_->name())},
      sitting_{work_->brief().takes_constraints ? unfinished_sitting(work_->workspace())
                                                : std::nullopt} {
  const auto today = std::chrono::system_clock::now();
  const auto gap = std::chrono::floor<Seconds>(today - journal_.last_written().value_or(today));
  began_ = clock_() - journal_.length() - std::clamp(gap, Seconds{0}, longest_gap);
}

Seconds Desk::now() const {
  return std::max(journal_.length(), std::chrono::floor<Seconds>(clock_() - began_));
}

void Desk::open() {
  const std::scoped_lock lock{mutex_};
  if (!work_->is_started()) {
    work_->workspace().add_missing(work_->name(), work_->start_files());
    if (work_->brief().takes_constraints) {
      begin({.carries_on = true}, constraints());
    } else {
      note_the_start();
    }
  }
}

void Desk::start() {
  open();
  work_->workspace().add_missing(work_->name(), work_->given_files());
}

std::optional<fs::path> Desk::begin(const Origin& origin, const Constraints& constraints) {
  const std::scoped_lock lock{mutex_};
  const auto opening = work_->opening(bench_, origin);
  if (!opening) {
    return std::nullopt;
  }
  const auto& workspace = work_->workspace();
  std::optional<fs::path> entry;
  if (work_->is_started() && !origin.carries_on) {
    entry = archive().put_away(opening->reason, opening->files);
  }
  workspace.add_missing(work_->name(), work_->is_started() ? work_->given_files() : opening->files);
  const auto replaced = read_files(workspace.notes(), names_in(opening->notes));
  write_code(opening->notes, workspace.notes());
  ++attempt_;
  const Record way_back{{"version", "1"},
                        {"reason", entry ? opening->reason : ""},
                        {"steps", workspace.retire_journal(work_->name())}};
  support::write_file(way_back_file(*work_), packed(overlaid(way_back, fields_for(replaced))));
  journal_.refresh();
  began_ = clock_();
  note_the_start();
  sitting_.reset();
  constrain(constraints);
  return entry;
}

void Desk::undo_begin() {
  const std::scoped_lock lock{mutex_};
  const auto file = way_back_file(*work_);
  auto before = record_in(text_if_there(file));
  if (before["version"] != "1" || (before["reason"].empty() && before["steps"].empty())) {
    return;
  }
  const auto& workspace = work_->workspace();
  if (!before["reason"].empty()) {
    archive().bring_back(before["reason"]);
  }
  fs::remove(file);
  write_code(code_among(before), workspace.notes());
  ++attempt_;
  workspace.retire_journal(work_->name());
  if (!before["steps"].empty()) {
    Ledger{workspace.journal_file(before["steps"])}.rename_to(
        workspace.journal_file(work_->name()));
  }
  journal_.refresh();
  began_ = clock_() - journal_.length();
  note_the_start();
}

bool Desk::resume(const Constraints& asked) {
  const std::scoped_lock lock{mutex_};
  if (!sitting_ || !work_->is_started()) {
    return false;
  }
  constrain(resumed(sitting_->constraints, asked));
  began_ = clock_() - journal_.length();
  return true;
}

fs::path Desk::finish() {
  const std::scoped_lock lock{mutex_};
  auto entry = archive().put_away(work_->name());
  end_sitting(work_->workspace());
  sitting_.reset();
  journal_.end(now());
  return entry;
}

void Desk::constrain(const Constraints& constraints) {
  const std::scoped_lock lock{mutex_};
  if (work_->brief().takes_constraints && (!sitting_ || sitting_->constraints != constraints)) {
    const Sitting sitting{constraints, sitting_.value_or(Sitting{}).first_code};
    store_sitting(work_->workspace(), sitting);
    sitting_ = sitting;
  }
}

Constraints Desk::constraints() const {
  const std::scoped_lock lock{mutex_};
  return sitting_ ? sitting_->constraints : Constraints{};
}

Judgement Desk::judge(const Code& code, const Words& rules, const Listener& on_first_answer) const {
  try {
    auto judgement = work_->judge(bench_, code, rules);
    if (judgement.verdict.is_done()) {
      on_first_answer(judgement.verdict);
      const auto later = work_->confirm(bench_, code);
      judgement.verdict = later.is_done() ? judgement.verdict : later;
      judgement = later.tests_pass() ? judgement : Judgement{later};
    }
    return judgement;
  } catch (const Overrun& overrun) {
    return {overrun.verdict()};
  }
}

// Work that was started by an earlier release has no start on record.
std::optional<Code> Desk::unjudged_start() const {
  if (!journal_.lights().empty()) {
    return std::nullopt;
  }
  if (const auto start = journal_.start()) {
    return start->code;
  }
  if (work_->brief().needs_a_design || work_->brief().is_own_folder) {
    return std::nullopt;
  }
  const auto present = code();
  const auto given = work_->given_files();
  auto start = only(work_->start_files(), [&](const std::string& file) {
    return is_code(file) && !given.contains(file);
  });
  start.merge(only(present, is_in_kit));
  start.merge(only(given, [&](const std::string& file) { return present.contains(file); }));
  return sitting_ && !sitting_->first_code.empty() ? sitting_->first_code : start;
}

// The first step is measured from the start, so that is judged too.
Verdict Desk::save(const Code& code, const std::string& event, const std::string& guess,
                   const Listener& on_first_answer) {
  std::unique_lock lock{mutex_};
  journal_.refresh();
  const auto damage = journal_.damage();
  const auto start = unjudged_start();
  const auto rules = constraints().rules;
  const auto attempt = attempt_;
  lock.unlock();
  const bool has_moved_on = start && *start != only(code, is_inside);
  auto at_the_start = std::async(has_moved_on ? std::launch::async : std::launch::deferred,
                                 [&] { return judge(start.value_or(code), rules); });
  auto judgement = judge(code, rules, on_first_answer);
  const auto first = has_moved_on ? at_the_start.get() : judgement;
  lock.lock();
  // A new attempt may have archived this code meanwhile, and then it is no step of that one.
  if (attempt == attempt_) {
    if (start) {
      journal_.begin({.code = *start, .judgement = first, .at = journal_.length()});
    }
    keep({.code = code, .judgement = judgement, .event = event, .guess = guess});
  }
  if (!damage.empty()) {
    judgement.verdict.notes.push_back(damage);
  }
  return judgement.verdict;
}

void Desk::keep(Save save) {
  if (const auto gap = now() - journal_.length(); !sitting_ && gap > longest_gap) {
    began_ += gap - longest_gap;
  }
  save.about = terms_of(constraints());
  save.at = now();
  journal_.add(save);
  course().note(work_->name(),
                [&](Standing& standing) { standing.done = save.judgement.verdict.is_done(); });
}

Verdict Desk::check(const std::string& event) {
  open();
  return save(code(), event);
}

// Until there has been one, the start stands in for it.
std::optional<Save> Desk::last_green() const {
  if (const auto number = journal_.last_step(is_green); number != 0) {
    return journal_.step(number);
  }
  if (auto start = journal_.start(); start || !sitting_ || sitting_->first_code.empty()) {
    return start;
  }
  return Save{sitting_->first_code, judge(sitting_->first_code, sitting_->constraints.rules)};
}

std::optional<Save> Desk::last_save() {
  const std::scoped_lock lock{mutex_};
  const auto last = steps();
  return last == 0 ? journal_.start() : journal_.step(last);
}

Code Desk::unjudged() {
  const auto present = code();
  auto judged = last_save().value_or(Save{present}).code;
  Code before;
  for (const auto& file : differences(present, judged)) {
    before[file] = judged[file];
  }
  return before;
}

bool Desk::is_due_to_be_put_back() {
  const std::scoped_lock lock{mutex_};
  journal_.refresh();
  const auto since = not_green_since(journal_.lights());
  const auto terms = constraints();
  return since &&
         (terms.test_commit_or_revert || (terms.baby_steps && now() - *since >= *terms.baby_steps));
}

std::optional<fs::path> Desk::put_back_if_due() {
  const std::scoped_lock lock{mutex_};
  if (!is_due_to_be_put_back() || !unjudged().empty()) {
    return std::nullopt;
  }
  const auto green = last_green();
  if (!green || green->code == only(code(), is_inside)) {
    return std::nullopt;
  }
  auto entry = archive().change_code("put-back", green->code);
  keep({green->code, green->judgement, put_back_event});
  return entry;
}

Replacement Desk::restore(const Code& code, const std::string& event, const std::string& reason) {
  try {
    check();
  } catch (const support::Error&) {
    open();  // Code that cannot be judged is no step, but the archive keeps it all the same.
  }
  std::unique_lock lock{mutex_};
  auto entry = archive().change_code(reason, code);
  lock.unlock();
  return {std::move(entry), check(event)};
}

Replacement Desk::take_over(const Series& walk, const Step& move) {
  start();
  return restore(overlaid(only(code(), std::not_fn(is_design)), walk.after(move)),
                 fmt::format("taken over from move {}", move.number), "move");
}

Replacement Desk::restore_start(const std::string& file) {
  const auto noted = journal().start();
  const auto start = noted ? noted->code : only(work_->start_files(), is_code);
  if (file.empty()) {
    return restore(start, "back to the start");
  }
  if (!start.contains(file)) {
    throw support::Error{"{} was not among the code at the start", file};
  }
  return restore(overlaid(code(), {{file, start.at(file)}}), file + " went back to the start");
}

std::optional<fs::path> Desk::reset() {
  const std::scoped_lock lock{mutex_};
  const auto files = work_->start_files();
  if (!work_->is_started() || theirs_among(files_in(work_->folder())) == theirs_among(files)) {
    return std::nullopt;
  }
  course().note(work_->name(), [](Standing& standing) { standing.done = false; });
  auto entry = archive().put_away("reset", files);
  journal_.refresh();
  if (const auto start = journal_.start();
      start && !journal_.lights().empty() && start->code == code()) {
    keep({start->code, start->judgement, "reset"});
  }
  return entry;
}

Replacement Desk::undo_reset() {
  auto entry = archive().bring_back("reset");
  if (!entry) {
    throw support::Error{"there is no reset of {} to undo", work_->name()};
  }
  return {*std::move(entry), check("a reset was undone")};
}

Words Desk::hints_seen() const {
  auto hints = work_->brief().hints;
  hints.resize(std::min(hints.size(), course().standings()[work_->name()].hints_seen));
  return hints;
}

void Desk::reveal_a_hint() const {
  course().note(work_->name(), [&](Standing& standing) {
    standing.hints_seen = std::min(standing.hints_seen + 1, work_->brief().hints.size());
  });
}

std::size_t Desk::steps() {
  const std::scoped_lock lock{mutex_};
  journal_.refresh();
  return journal_.lights().size();
}

Sight Desk::sight() {
  const std::scoped_lock lock{mutex_};
  journal_.refresh();
  Sight sight{.lights = journal_.lights(), .now = now()};
  const auto steps = sight.lights.size();
  if (steps == 0) {
    return sight;
  }
  sight.verdict = journal_.verdict_of(steps);
  if (steps > 1 && sight.lights.back().title == put_back_event) {
    sight.taken_away = journal_.verdict_of(steps - 1);
    sight.put_back_to =
        is_green(sight.lights.back()) ? "at its last green again" : "back at its start";
  }
  if (const auto since = red_since(sight.lights, steps)) {
    sight.red_for = now() - sight.lights.at(*since - 1).at;
  }
  return sight;
}

Journal Desk::journal() {
  const std::scoped_lock lock{mutex_};
  journal_.refresh();
  return journal_;
}

bool Desk::is_over() {
  const std::scoped_lock lock{mutex_};
  const auto length = constraints().length;
  return length && now() >= *length;
}

std::string Desk::countdown() {
  const std::scoped_lock lock{mutex_};
  return countdown_of(constraints(), now(), not_green_since(journal_.lights()));
}

}  // namespace dojo
