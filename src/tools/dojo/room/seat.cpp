#include "dojo/room/seat.hpp"

#include <algorithm>
#include <memory>

#include "dojo/compare/design.hpp"
#include "dojo/room/limits.hpp"
#include "dojo/room/refusal.hpp"
#include "dojo/work/catalogue.hpp"
#include "dojo/work/exercise/exercise.hpp"

namespace room {
namespace {

Json view_of(const dojo::Verdict& verdict) {
  return {{"verdict", label_of(verdict.result)},
          {"done", verdict.is_done()},
          {"summary", verdict.summary},
          {"text", plain_text_of(verdict)},
          {"spoiler", verdict.spoiler}};
}

Json last_verdict_in(const dojo::Sight& sight) {
  if (!sight.taken_away) {
    return sight.verdict ? view_of(*sight.verdict) : Json{};
  }
  auto last = view_of(*sight.taken_away);
  last["verdict"] = "put back";
  last["summary"] =
      fmt::format("the code is {}. The light before keeps what you wrote", sight.put_back_to);
  return last;
}

Json lights_in(const dojo::Sight& sight) {
  auto phases = Json::array();
  std::ranges::transform(sight.lights, std::back_inserter(phases), &dojo::Light::phase);
  return phases;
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

Seat::Seat(std::size_t number, const std::filesystem::path& folder, dojo::Bench bench, Pair pair,
           const Round& round)
    : number_{number},
      file_{folder / "pair.json"},
      workspace_{folder / "workspace"},
      bench_{std::move(bench)},
      pair_{std::move(pair)} {
  workspace_.exclusively([] {});
  enter(round);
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

dojo::Desk& Seat::desk(const std::string& work) {
  const std::scoped_lock lock{mutex_};
  if (!desks_.contains(work)) {
    desks_.try_emplace(work, work_named(workspace_, brief_named(work).name), bench_)
        .first->second.constrain(constraints());
  }
  return desks_.at(work);
}

void Seat::enter(const Round& round) {
  const std::scoped_lock lock{mutex_};
  round_ = round;
  const bool is_new = pair_.round != round.number;
  if (is_new && !round.work.empty()) {
    begin(desk(round.work));
  }
  for (auto& [work, each] : desks_) {
    each.constrain(constraints());
  }
  revision_ = new_token();
  change([&](Pair& pair) {
    pair.round = round.number;
    pair.agrees = pair.agrees && !is_new;
  });
}

// A pair that has no design with an adapter is dealt a change on our answer to the first exercise.
void Seat::begin(dojo::Desk& at) {
  dojo::Origin origin{.design = workspace_.folder_of(pair_.design),
                      .carries_on = round_.carries_on};
  const support::TemporaryFolder ours;
  if (at.work().brief().needs_a_design && !has_a_design()) {
    dojo::write_code(dojo::code_of(dojo::all_exercises().front(), {"solution"}), ours.path());
    origin.design = ours.path();
  }
  if (at.begin(origin, constraints())) {
    pair_.editions[round_.work] = round_.number;
  }
}

bool Seat::has_a_design() const {
  try {
    design_in(bench_, workspace_.folder_of(brief_named(pair_.design).name));
    return true;
  } catch (const support::Error&) {
    return false;
  }
}

dojo::Desk& Seat::opened(const std::string& work) {
  auto& at = desk(work);
  if (at.work().brief().needs_a_design && !at.work().is_started()) {
    throw Refusal{403, "{} has not been dealt", work};
  }
  at.open();
  return at;
}

dojo::Code Seat::files(const std::string& work) {
  const std::scoped_lock lock{mutex_};
  return dojo::files_in(opened(work).work().folder());
}

void Seat::require_room_for_a_save(dojo::Desk& at) const {
  const auto& work = at.work().name();
  if (!round_.work.empty() && round_.work != work) {
    throw Refusal{403, "this round is {}, so {} is closed", round_.work, work};
  }
  if (bytes_in(workspace_.journal_file(work)) > limits::journal_bytes ||
      bytes_in(workspace_.notes() / "archive") > limits::archive_bytes) {
    throw Refusal{413, "this seat's record is full; download your work, and join again"};
  }
  if (at.steps() >= limits::steps) {
    throw Refusal{413, "a seat may have at most {} steps in one exercise", limits::steps};
  }
}

Json Seat::save(const std::string& work, const Edits& edits, Queue& queue) {
  std::unique_lock lock{mutex_};
  require_room_for_a_save(desk(work));
  auto& at = opened(work);
  apply_edits(edits, at.work().folder());
  if (std::ranges::any_of(edits, [](const auto& edit) { return !edit.second.text; })) {
    at.start();  // This brings back a given file that was deleted.
  }
  revision_ = new_token();
  change([&](Pair& pair) {
    pair.work = work;
    pair.design = at.work().brief().needs_a_design ? pair.design : work;
  });
  Json reply{{"verdict", "replaced"},
             {"done", false},
             {"text", "Your files are saved. A newer save took this one's place in the queue.\n"}};
  ++saves_in_hand_;
  lock.unlock();
  const std::shared_ptr<void> at_the_end{nullptr, [this](void*) { --saves_in_hand_; }};
  // Saves may reach the queue out of order, so the one that runs judges the newest files.
  queue.run(number_, [&] {
    lock.lock();
    const auto code = at.code();
    lock.unlock();
    reply = view_of(at.save(code));
  });
  return reply;
}

void Seat::keep_time() {
  const std::scoped_lock lock{mutex_};
  if (saves_in_hand_ == 0 && !round_.work.empty() && desk(round_.work).put_back_if_due()) {
    revision_ = new_token();
  }
}

Json Seat::row() {
  const std::scoped_lock lock{mutex_};
  const auto work = round_.work.empty() ? pair_.work : round_.work;
  const auto sight = work.empty() ? dojo::Sight{} : desk(work).sight();
  return {{"seat", number_},
          {"name", pair_.name},
          {"exercise", work},
          {"lights", lights_in(sight)},
          {"seconds_red", sight.red_for ? Json(sight.red_for->count()) : Json{}},
          {"wants_help", pair_.wants_help},
          {"agrees", pair_.agrees}};
}

Json Seat::state(const std::string& work) {
  const std::scoped_lock lock{mutex_};
  const auto sight = desk(work).sight();
  auto state = row();
  state.update({{"lights", lights_in(sight)},
                {"last", last_verdict_in(sight)},
                {"revision", revision_},
                {"edition", pair_.editions[work]},
                {"is_judging", saves_in_hand_ > 0},
                {"countdown", desk(work).countdown()}});
  return state;
}

}  // namespace room
