#include "dojo/room/seat.hpp"

#include "dojo/bench/tokens.hpp"
#include "dojo/room/limits.hpp"
#include "dojo/room/views.hpp"
#include "dojo/work/catalogue.hpp"
#include "dojo/work/exercise/exercise.hpp"

namespace room {
namespace {

constexpr auto pause_after_trouble = std::chrono::seconds{3};

std::uintmax_t bytes_in(const fs::path& path) {
  std::error_code missing;
  std::uintmax_t bytes = is_regular_file(path) ? file_size(path) : 0;
  for (const auto& entry : fs::recursive_directory_iterator{path, missing}) {
    bytes += entry.is_regular_file() ? entry.file_size() : 0;
  }
  return bytes;
}

void require_room_in(const fs::path& record, std::size_t most_bytes) {
  if (bytes_in(record) > most_bytes) {
    throw Refusal{413, "this seat's record is full; download your work, and join again"};
  }
}

// An exercise's adapter is given whole, but a session's plays no game until it is filled in.
bool holds_a_design(const dojo::Work& work, const dojo::Code& code) {
  const auto adapters = dojo::only(code, dojo::is_adapter);
  return !work.brief().needs_a_design && !adapters.empty() &&
         (!work.brief().takes_constraints ||
          dojo::code_tokens_of(adapters.begin()->second) !=
              dojo::code_tokens_of(work.start_files()["adapter.cpp"]));
}

}  // namespace

Seat::Seat(std::size_t number, const fs::path& folder, dojo::Bench bench, Queue& queue,
           dojo::Coach& coach, Pair pair)
    : number_{number},
      folder_{folder},
      workspace_{folder / "workspace"},
      bench_{std::move(bench)},
      queue_{queue},
      coach_{coach},
      pair_{std::move(pair)} {}

Pair Seat::pair() const {
  const std::scoped_lock lock{pair_mutex_};
  return pair_;
}

// It holds even if it cannot be stored, or a round would be begun again and again.
void Seat::change(const std::function<void(Pair&)>& how) {
  const std::scoped_lock lock{pair_mutex_};
  how(pair_);
  store(folder_ / "pair.json", pair_);
}

dojo::Constraints Seat::constraints() const {
  auto all = round_.constraints();
  all.pair = pair().name;
  all.countdown = true;
  return all;
}

dojo::Desk& Seat::desk(const std::string& work) {
  if (!desks_.contains(work)) {
    desks_.try_emplace(work, work_named(workspace_, brief_named(work).name), bench_)
        .first->second.constrain(constraints());
  }
  return desks_.at(work);
}

dojo::Desk& Seat::opened(const std::string& work) {
  const std::scoped_lock lock{mutex_};
  auto& at = desk(work);
  if (at.work().brief().needs_a_design && !at.work().is_started()) {
    throw Refusal{403, "{} has not been dealt", work};
  }
  at.open();
  return at;
}

void Seat::enter(const Round& round) {
  const std::scoped_lock lock{mutex_};
  round_ = round;
  is_behind_ = true;
  next_try_ = last_save_ = Clock::now();
  keep_time();
}

void Seat::keep_time() {
  const std::unique_lock lock{mutex_, std::try_to_lock};
  if (!lock || is_held_ || Clock::now() < next_try_) {
    return;
  }
  try {
    if (is_behind_) {
      catch_up();
    }
    if (saves_in_hand_ == 0 && !round_.work.empty()) {
      put_back(desk(round_.work));
    }
    trouble_.clear();
  } catch (const std::runtime_error& error) {
    trouble_ = error.what();
    next_try_ = Clock::now() + pause_after_trouble;
  }
}

void Seat::catch_up() {
  workspace_.exclusively([] {});
  const auto before = pair();
  if (!before.design.empty() && !exists(folder_ / "design")) {  // An older room kept none.
    note_design(desk(before.design));
    note_design(desk("session"));
  }
  const bool is_new = before.round != round_.number;
  const bool goes_back = round_.undoes != 0 && (round_.undoes == before.round || before.round == 0);
  if (is_new && goes_back && !before.begun.empty()) {
    desk(before.begun).undo_begin();
    note_new_edition(before.begun);
  }
  const bool has_begun = is_new && !round_.work.empty() &&
                         !(goes_back && workspace_.has_started(round_.work)) &&
                         begin(desk(round_.work));
  const auto begun = has_begun ? round_.work : "";
  change([&](Pair& pair) {
    pair.round = round_.number;
    pair.begun = is_new ? begun : pair.begun;
    pair.agrees = pair.agrees && !is_new;
  });
  for (auto& [work, each] : desks_) {
    each.constrain(constraints());
  }
  is_behind_ = false;
}

// A pair that has no design is dealt a change on our answer to the first exercise.
bool Seat::begin(dojo::Desk& at) {
  const auto& brief = at.work().brief();
  if (!brief.needs_a_design && !brief.takes_constraints) {
    return false;
  }
  const support::TemporaryFolder copy;
  dojo::Origin origin{.design = copy.path(), .carries_on = round_.carries_on};
  if (!round_.seed.empty()) {
    origin.seed = folder_.parent_path() / round_.seed;
  }
  if (brief.needs_a_design) {
    try {
      design("");
      dojo::write_code(kept_design(), copy.path());
    } catch (const support::Error&) {
      dojo::write_code(dojo::code_of(dojo::all_exercises().front(), {"solution"}), copy.path());
    }
  }
  if (at.begin(origin, constraints())) {
    note_new_edition(brief.name);
  }
  return true;
}

void Seat::note_new_edition(const std::string& work) {
  revision_ = new_token();
  saved_.erase(work);
  change([&](Pair& pair) { ++pair.editions[work]; });
}

// What has been typed since the last save gets its verdict first: it may be green.
void Seat::put_back(dojo::Desk& at) {
  if (at.put_back_if_due()) {
    note_new_edition(at.work().name());
  } else if (at.is_due_to_be_put_back() && !at.unjudged().empty()) {
    is_held_ = true;
    next_try_ = Clock::now() + pause_after_trouble;
    putting_back_ = std::async(std::launch::async, [this, &at] {
      while_held(at, [&] {
        at.check();
        return at.put_back_if_due().has_value();
      });
    });
  }
}

void Seat::while_held(dojo::Desk& at, const std::function<bool()>& replaces_code) {
  const auto let_go = dojo::at_the_end([this] {
    const std::scoped_lock lock{mutex_};
    revision_ = new_token();
    is_held_ = false;
  });
  const auto right_of_way = coach_.give_way();
  const bool has_run = queue_.run(number_, [&] {
    const bool is_replaced = replaces_code();
    const std::scoped_lock lock{mutex_};
    if (is_replaced) {
      note_new_edition(at.work().name());
    }
    note_design(at);
  });
  if (!has_run) {
    throw Refusal{409, "a save from this seat came first, so nothing was done"};
  }
}

void Seat::rewrite(const std::string& work, const std::function<void(dojo::Desk&)>& job) {
  std::unique_lock lock{mutex_};
  require_room_for_a_save(desk(work));
  auto& at = opened(work);
  type(work, {}, std::nullopt);
  is_held_ = true;
  lock.unlock();
  while_held(at, [&] {
    job(at);
    return true;
  });
}

// A design of their own comes before an exercise, and then one that passes before one that fails.
void Seat::note_design(dojo::Desk& at) {
  const auto& work = at.work();
  const auto save = at.steps() == 0 ? std::nullopt : at.last_save();
  if (!save || !holds_a_design(work, save->code)) {
    return;
  }
  const bool passes = save->judgement.verdict.tests_pass();
  const auto kept = pair();
  if (exists(folder_ / "design") && std::pair{work.name() == "session", passes} <
                                        std::pair{kept.design == "session", kept.design_passes}) {
    return;
  }
  const auto papers = dojo::only(dojo::files_in(work.folder()), std::not_fn(dojo::is_code));
  const auto fields = dojo::fields_for(dojo::overlaid(papers, save->code));
  support::write_file(folder_ / "design", dojo::packed(dojo::overlaid(fields, {{"version", "1"}})));
  change([&](Pair& pair) {
    pair.design = work.name();
    pair.design_passes = passes;
  });
}

dojo::Code Seat::kept_design() const {
  return dojo::code_among(dojo::record_in(support::read_file(folder_ / "design")));
}

dojo::Design Seat::design(const std::string& work) {
  const std::scoped_lock lock{mutex_};
  if (!work.empty() && desk(work).steps() == 0) {
    throw support::Error{"they have not saved {}", work};
  }
  const auto code =
      work.empty() ? kept_design() : desk(work).last_save().value_or(dojo::Save{}).code;
  auto design = dojo::design_of(bench_, code, folder_, pair().name);
  design.summary = "From their " + (work.empty() ? pair().design : work);
  return design;
}

std::map<std::string, dojo::Costs> Seat::costs() {
  const auto measured = [&](const dojo::Save& save) {
    return dojo::design_of(bench_, save.code, folder_, "").code;
  };
  std::map<std::string, dojo::Costs> all;
  for (const auto& change : dojo::changes) {
    const dojo::Journal journal{workspace_.journal_file(change.name)};
    const auto start = journal.start();
    if (const auto done = journal.last_step(&dojo::Light::tests_pass); start && done != 0) {
      all[change.name].inside =
          dojo::cost_of(dojo::diffs_between(measured(*start), measured(journal.step(done))));
    }
  }
  return all;
}

Json Seat::files(const std::string& work) {
  const std::scoped_lock lock{mutex_};
  auto& at = opened(work);
  const auto all = dojo::files_in(at.work().folder());
  return {{"files", all},
          {"versions", versions_of(all)},
          {"unjudged", at.unjudged()},
          {"edition", pair().editions[work]},
          {"revision", revision_}};
}

Json Seat::type(const std::string& work, const Edits& edits, std::optional<int> edition) {
  const std::scoped_lock lock{mutex_};
  if (is_held_) {
    throw Refusal{423, "this seat's code is being replaced; try again in a moment"};
  }
  if (edition && edition != pair().editions[work]) {
    throw Refusal{409, "the files were replaced after you read them"};
  }
  auto& at = opened(work);
  apply_edits(edits, at.work().folder());
  if (std::ranges::any_of(edits, [](const auto& edit) { return !edit.second.text; })) {
    at.start();  // This brings back a given file that was deleted.
  }
  revision_ = new_token();
  return files(work);
}

void Seat::put_aside(const std::string& work, const dojo::Code& code) {
  std::ranges::for_each(dojo::names_in(code), require_own_name);
  require_room_for(code);
  require_room_in(workspace_.notes() / "archive", limits::archive_bytes);
  opened(work).archive().keep("typed", code);
}

void Seat::require_room_for_a_save(dojo::Desk& at) const {
  const auto& work = at.work().name();
  if (!round_.work.empty() && round_.work != work) {
    throw Refusal{403, "this round is {}, so {} is closed", round_.work, work};
  }
  require_room_in(workspace_.journal_file(work), limits::journal_bytes);
  require_room_in(workspace_.notes() / "archive", limits::archive_bytes);
  if (at.steps() >= limits::steps) {
    throw Refusal{413, "a seat may have at most {} steps in one exercise", limits::steps};
  }
}

Json Seat::save(const std::string& work, const Edits& edits, std::optional<int> edition,
                const std::string& guess) {
  std::unique_lock lock{mutex_};
  require_room_for_a_save(desk(work));
  type(work, edits, edition);
  auto& at = opened(work);
  change([&](Pair& pair) { pair.work = work; });
  last_save_ = Clock::now();
  Json reply{{"verdict", "replaced"},
             {"done", false},
             {"text", "Your files are saved. A newer save took this one's place in the queue.\n"}};
  saved_[work] = {.code = at.code(), .guess = guess};
  ++saves_in_hand_;
  lock.unlock();
  const auto finish = dojo::at_the_end([this] { --saves_in_hand_; });
  const auto right_of_way = coach_.give_way();
  // Saves may reach the queue out of order, so the one that runs judges the newest of them. What
  // was typed since is half written.
  queue_.run(number_, [&] {
    std::unique_lock again{mutex_};
    const auto newest = saved_.contains(work) ? saved_.at(work) : dojo::Save{at.code()};
    again.unlock();
    reply = view_of(at.save(newest.code, "", newest.guess));
    again.lock();
    revision_ = new_token();
    note_design(at);
  });
  return reply;
}

Json Seat::row() {
  const std::scoped_lock lock{mutex_};
  const auto theirs = pair();
  const auto work = round_.work.empty() ? theirs.work : round_.work;
  auto row = view_of(dojo::Sight{});
  row["trouble"] = trouble_;
  try {
    if (!work.empty()) {
      row.update(view_of(desk(work).sight()));
      row["themes"] = themes_of(coach_.remarks_for(desk(work)));
    }
  } catch (const std::runtime_error& error) {
    row["trouble"] = error.what();
  }
  std::error_code missing;
  row.update(
      {{"seat", number_},
       {"name", theirs.name},
       {"exercise", work},
       {"design", exists(folder_ / "design", missing) ? theirs.design : ""},
       {"design_passes", theirs.design_passes},
       {"seconds_idle", std::chrono::floor<dojo::Seconds>(Clock::now() - last_save_).count()},
       {"wants_help", theirs.wants_help},
       {"agrees", theirs.agrees}});
  return row;
}

Json Seat::state(const std::string& work) {
  const std::scoped_lock lock{mutex_};
  const auto sight = desk(work).sight();
  auto state = row();
  state.update(view_of(sight));
  state.update({{"last", last_verdict_in(sight)},
                {"remarks", view_of(coach_.remarks_for(desk(work)))},
                {"revision", revision_},
                {"edition", pair().editions[work]},
                {"is_judging", saves_in_hand_ > 0 || is_held_},
                {"countdown", desk(work).countdown()}});
  return state;
}

}  // namespace room
