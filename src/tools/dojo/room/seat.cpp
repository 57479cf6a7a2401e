#include "dojo/room/seat.hpp"

#include <algorithm>
#include <memory>

#include "dojo/compare/change_request.hpp"
#include "dojo/review/review.hpp"
#include "dojo/room/limits.hpp"
#include "dojo/room/refusal.hpp"
#include "dojo/room/sandbox.hpp"
#include "dojo/session/session.hpp"
#include "dojo/session/sitting.hpp"
#include "dojo/workspace/archive.hpp"

namespace room {
namespace {

using dojo::session_name;
using Kind = Work::Kind;

Json view_of(const dojo::Verdict& verdict) {
  return {{"verdict", label_of(verdict.result)},
          {"done", verdict.is_done()},
          {"summary", verdict.summary},
          {"text", plain_text_of(verdict)},
          {"spoiler", verdict.spoiler}};
}

dojo::Save last_green_in(const dojo::Workspace& workspace) {
  dojo::Save green{unfinished_sitting(workspace).value_or(dojo::Sitting{}).first_code,
                   {{dojo::Result::no_tests_ran, "this is the code that the session began with"}}};
  for (const auto& save : workspace.journal_of(session_name).saves()) {
    green = save.judgement.verdict.is_done() ? save : green;
  }
  return green;
}

std::uintmax_t bytes_in(const std::filesystem::path& path) {
  std::error_code missing;
  std::uintmax_t bytes = is_regular_file(path) ? file_size(path) : 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator{path, missing}) {
    bytes += entry.is_regular_file() ? entry.file_size() : 0;
  }
  return bytes;
}

}  // namespace

Seat::Seat(std::size_t number, const std::filesystem::path& folder, Pair pair, const Round& round)
    : number_{number},
      file_{folder / "pair.json"},
      course_{dojo::Workspace{folder / "workspace"}},
      pair_{std::move(pair)} {
  course_.workspace().exclusively([] {});
  enter(round);
  if (pair_.red_since != 0 && pair_.work == session_name) {
    referee_.saw(dojo::Seconds{time_now()}, {dojo::Result::failing_test});
  }
}

Pair Seat::pair() const {
  const std::scoped_lock lock{mutex_};
  return pair_;
}

void Seat::change(const std::function<void(Pair&)>& how) {
  const std::scoped_lock lock{mutex_};
  auto changed = pair_;
  how(changed);
  store(file_, changed);
  pair_ = changed;
}

dojo::Constraints Seat::constraints() const {
  auto all = round_.constraints();
  all.pair = pair_.name;
  all.countdown = true;
  return all;
}

void Seat::enter(const Round& round) {
  const std::scoped_lock lock{mutex_};
  round_ = round;
  referee_ = dojo::Referee{constraints()};
  const bool is_new = pair_.round != round.number;
  if (is_new && round.work == session_name) {
    begin_session();
  } else if (is_new && dojo::ChangeRequest::is_one(round.work)) {
    deal(work_named(round.work));
  }
  records_.clear();
  revision_ = new_token();
  change([&](Pair& pair) {
    if (is_new && !round.work.empty() && !round.carries_on &&
        work_named(round.work).kind != Kind::exercise) {
      pair.editions[round.work] = round.number;
    }
    pair.round = round.number;
    pair.red_since = is_new ? 0 : pair.red_since;
    pair.agrees = pair.agrees && !is_new;
  });
}

void Seat::begin_session() const {
  const auto& workspace = course_.workspace();
  if (workspace.has_started(session_name) && !round_.carries_on) {
    dojo::Archive{workspace, session_name}.put_away(session_name);
  }
  open(work_named(session_name));
  workspace.retire_journal(session_name);
  store_sitting(workspace, {constraints(), dojo::code_in(workspace.folder_of(session_name))});
}

// A pair that has no design with an adapter gets our answer to the first exercise.
void Seat::deal(const Work& work) const {
  const dojo::ChangeRequest request{course_.workspace(), work.name};
  try {
    request.deal(course_.workspace().folder_of(work_named(pair_.design).name));
  } catch (const support::Error&) {
    const support::TemporaryFolder ours;
    dojo::write_code(dojo::code_of(all_work().front().exercise, {"solution"}), ours.path());
    request.deal(ours.path());
  }
}

void Seat::open(const Work& work) const {
  if (course_.workspace().has_started(work.name)) {
    return;
  }
  if (work.kind == Kind::change) {
    throw Refusal{403, "{} has not been dealt", work.name};
  }
  if (work.kind == Kind::session) {
    course_.workspace().add_missing(work.name, dojo::blank_slate());
  } else {
    course_.start(work.exercise);
  }
}

dojo::Code Seat::files(const Work& work) {
  const std::scoped_lock lock{mutex_};
  open(work);
  return dojo::files_in(course_.workspace().folder_of(work.name));
}

void Seat::require_open(const Work& work) const {
  if (!round_.work.empty() && round_.work != work.name) {
    throw Refusal{403, "this round is {}, so {} is closed", round_.work, work.name};
  }
  const auto& workspace = course_.workspace();
  if (bytes_in(workspace.journal_file(work.name)) > limits::journal_bytes ||
      bytes_in(workspace.notes() / "archive") > limits::archive_bytes) {
    throw Refusal{413, "this seat's record is full; download your work, and join again"};
  }
}

Json Seat::save(const Work& work, const Edits& edits, Queue& queue) {
  const auto folder = course_.workspace().folder_of(work.name);
  std::unique_lock lock{mutex_};
  require_open(work);
  if (record_of(work.name).at("lights").size() >= limits::steps) {
    throw Refusal{413, "a seat may have at most {} steps in one exercise", limits::steps};
  }
  open(work);
  apply_edits(edits, folder);
  if (work.kind == Kind::exercise &&
      std::ranges::any_of(edits, [](const auto& edit) { return !edit.second.text; })) {
    course_.start(work.exercise);  // This brings back a given file that was deleted.
  }
  revision_ = new_token();
  Json reply{{"verdict", "replaced"},
             {"done", false},
             {"text", "Your files are saved. A newer save took this one's place in the queue.\n"}};
  ++saves_in_hand_;
  lock.unlock();
  // Saves may reach the queue out of order, so the one that runs judges the newest files.
  const auto job = [&] {
    lock.lock();
    const auto code = dojo::code_in(folder);
    const auto round = round_;
    lock.unlock();
    const auto verdict = judge(work, code, round);
    reply = view_of(verdict);
    const std::scoped_lock noting{mutex_};
    records_.erase(work.name);
    if (round.number == round_.number) {
      take_note(work, verdict);
    }
  };
  const std::shared_ptr<void> at_the_end{nullptr, [this](void*) { --saves_in_hand_; }};
  queue.run(number_, job);
  return reply;
}

dojo::Verdict Seat::judge(const Work& work, const dojo::Code& code, const Round& round) {
  const auto& workspace = course_.workspace();
  dojo::Save step{code};
  try {
    if (work.kind == Kind::exercise) {
      return course_.check(work.exercise, code);
    }
    if (work.kind == Kind::change) {
      const dojo::ChangeRequest request{workspace, work.name};
      auto verdict = request.check(code);
      verdict.detail += verdict.is_done() ? request.price_list() : "";
      return verdict;
    }
    step.judgement = dojo::judge(code, {.rules = round.rules});
  } catch (const Overrun& overrun) {
    step.judgement.verdict = overrun.verdict();
  }
  // A new round may have archived the session meanwhile, and this is no step of the new one.
  const std::scoped_lock lock{mutex_};
  step.about = terms_of(constraints());
  return round.number == round_.number ? workspace.keep_step(work.name, step)
                                       : step.judgement.verdict;
}

void Seat::take_note(const Work& work, const dojo::Verdict& verdict) {
  record_of(work.name);
  records_[work.name]["last"] = view_of(verdict);
  if (work.kind == Kind::session && verdict.result != dojo::Result::rules_unchecked) {
    referee_.saw(dojo::Seconds{time_now()}, verdict);
  }
  change([&](Pair& pair) {
    const bool was_red = pair.red_since != 0 && pair.work == work.name;
    pair.red_since = was_red ? pair.red_since : time_now();
    pair.red_since = verdict.tests_pass() ? 0 : pair.red_since;
    pair.work = work.name;
    pair.design = work.kind == Kind::change ? pair.design : work.name;
  });
}

void Seat::referee() {
  const std::scoped_lock lock{mutex_};
  const dojo::Seconds now{time_now()};
  if (saves_in_hand_ > 0 || !referee_.wants_put_back(now)) {
    return;
  }
  referee_.saw_put_back(now, "");
  const auto& workspace = course_.workspace();
  const auto green = last_green_in(workspace);
  if (green.code == dojo::code_in(workspace.folder_of(session_name))) {
    return;
  }
  auto last = record_of(session_name).at("last");
  dojo::Archive{workspace, session_name}.change_code("put-back", green.code);
  workspace.keep_step(session_name,
                      {green.code, green.judgement, "put back", terms_of(constraints())});
  records_.erase(session_name);
  record_of(session_name);
  last["verdict"] = "put back";
  last["summary"] = "the code is at its last green again. Its red light keeps what you wrote";
  records_[session_name]["last"] = last;
  revision_ = new_token();
  change([](Pair& pair) { pair.red_since = 0; });
}

const Json& Seat::record_of(const std::string& work) {
  if (records_.contains(work)) {
    return records_.at(work);
  }
  Json record{{"lights", Json::array()}, {"last", nullptr}};
  if (!work.empty() && !course_.workspace().journal_of(work).saves().empty()) {
    const dojo::Review review{course_.workspace(), work};
    for (const auto& step : review.steps()) {
      record["lights"].push_back(step.phase());
    }
    record["last"] = view_of(review.save_at(review.steps().back()).judgement.verdict);
  }
  return records_[work] = std::move(record);
}

Json Seat::row() {
  const std::scoped_lock lock{mutex_};
  const auto work = round_.work.empty() ? pair_.work : round_.work;
  return {{"seat", number_},
          {"name", pair_.name},
          {"exercise", work},
          {"lights", record_of(work).at("lights")},
          {"seconds_red", pair_.red_since == 0 ? Json{} : Json(time_now() - pair_.red_since)},
          {"wants_help", pair_.wants_help},
          {"agrees", pair_.agrees}};
}

Json Seat::state(const Work& work) {
  const std::scoped_lock lock{mutex_};
  auto state = row();
  state.update(record_of(work.name));
  state.update({{"revision", revision_},
                {"edition", pair_.editions[work.name]},
                {"is_judging", saves_in_hand_ > 0},
                {"countdown", referee_.countdown(dojo::Seconds{time_now()})}});
  return state;
}

}  // namespace room
