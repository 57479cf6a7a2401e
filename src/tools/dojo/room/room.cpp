#include "dojo/room/room.hpp"

#include <thread>

#include "dojo/render/lessons.hpp"
#include "dojo/room/limits.hpp"
#include "dojo/work/catalogue.hpp"

namespace room {
namespace {

// More than there are cores, so that a few endless loops leave turns for everyone else.
std::size_t jobs_at_once() {
  return std::thread::hardware_concurrency() + 3;
}

std::string checked_name(const std::string& typed) {
  std::string name{support::trimmed(typed)};
  if (name.empty() || support::count_characters(name) > limits::name_characters ||
      support::printable(name) != name || support::contains(name, "\n")) {
    throw Refusal{400, "give a name of 1 to {} characters, on one line", limits::name_characters};
  }
  return name;
}

void require_free(const support::FileLock& lock, const fs::path& folder) {
  if (lock.was_taken()) {
    throw support::Error{
        "a room is already hosted in {}. Stop it, or set DOJO_WORKSPACE to another folder.",
        dojo::shown(folder)};
  }
}

void store_rounds(const fs::path& folder, Json running, const std::optional<Round>& before) {
  if (before) {
    running["before"] = *before;
  }
  store(folder / "round.json", running);
}

// It changes when someone sets the clock.
Time clock_offset() {
  return time_now() - std::chrono::floor<dojo::Seconds>(Clock::now().time_since_epoch()).count();
}

// A pair whose record is lost keeps its work, and the facilitator can give it a new link.
Pair pair_in(const fs::path& folder, const Round& round) {
  try {
    return stored_in<Pair>(folder / "pair.json");
  } catch (const support::Error&) {
    std::error_code missing;
    fs::rename(folder / "pair.json", folder / "pair.json.damaged", missing);
    return {.name = "The lost name of " + folder.filename().string(), .round = round.number};
  }
}

}  // namespace

std::optional<fs::path> Room::put_away(const dojo::Workspace& workspace) {
  if (!workspace.has_started("room")) {
    return std::nullopt;
  }
  const auto folder = workspace.folder_of("room");
  const support::FileLock lock{folder / "lock", support::FileLock::IfTaken::give_up};
  require_free(lock, folder);
  auto entry = dojo::Archive{workspace, "room"}.put_away("closed");
  fs::permissions(entry, fs::perms::owner_all);
  fs::remove_all(folder / ".sites");
  return entry;
}

Room::Room(const dojo::Workspace& workspace, dojo::Bench bench)
    : folder_{workspace.folder_of("room")},
      bench_{std::move(bench)},
      lock_{folder_ / "lock", support::FileLock::IfTaken::give_up},
      is_resumed_{fs::exists(folder_ / "secrets.json")},
      queue_{jobs_at_once()},
      clock_offset_{clock_offset()} {
  require_free(lock_, folder_);
  fs::permissions(folder_, fs::perms::owner_all);
  if (!is_resumed_) {
    store(folder_ / "secrets.json", secrets_);
  }
  secrets_ = stored_in<Secrets>(folder_ / "secrets.json");
  if (fs::exists(folder_ / "round.json")) {
    const auto stored = stored_in<Json>(folder_ / "round.json");
    round_ = stored;
    before_ =
        stored.contains("before") ? std::optional{stored.at("before").get<Round>()} : std::nullopt;
  }
  reopen_seats();
  dojo::write_lessons({sites() / "all", {{"Lessons", dojo::lessons_address}}});
}

void Room::reopen_seats() {
  std::set<std::size_t> numbers;
  for (const auto& entry : fs::directory_iterator{folder_}) {
    const auto name = entry.path().filename().string();
    const auto number = std::strtoul(name.substr(name.find('-') + 1).c_str(), nullptr, 10);
    if (entry.path() == folder_of(number)) {
      numbers.insert(number);
    }
  }
  for (const auto number : numbers) {
    add_seat(number, pair_in(folder_of(number), round_));
  }
}

fs::path Room::folder_of(std::size_t seat) const {
  return folder_ / fmt::format("seat-{:02}", seat);
}

Seat& Room::add_seat(std::size_t number, Pair pair) {
  auto& seat =
      seats_.emplace_back(number, folder_of(number), bench_, queue_, coach_, std::move(pair));
  if (!seat.pair().is_removed) {
    seat.enter(round_);
  }
  return seat;
}

// A name opens no seat, or anyone could take another pair's.
Seat& Room::join(const std::string& code, const std::string& name, const std::string& address) {
  const bool is_right =
      matches(support::lower_case(support::trimmed(code)), support::lower_case(secrets_.code));
  std::this_thread::sleep_until(door_.turn_of(address, is_right, Clock::now()));
  if (!is_right) {
    throw Refusal{403, "that is not the room's code"};
  }
  const std::scoped_lock lock{mutex_};
  const auto taken = seats();
  if (taken.size() >= limits::seats) {
    throw Refusal{409, "the room is full: it has {} seats", limits::seats};
  }
  auto number = seats_.empty() ? 1 : seats_.back().number() + 1;
  while (fs::exists(folder_of(number))) {
    ++number;
  }
  Pair pair{.name = checked_name(name)};
  while (std::ranges::any_of(taken, [&](Seat* seat) { return seat->pair().name == pair.name; })) {
    pair.name += fmt::format(" ({})", number);
  }
  store(folder_of(number) / "pair.json", pair);
  return add_seat(number, pair);
}

std::vector<Seat*> Room::seats(Which which) {
  const std::scoped_lock lock{mutex_};
  std::vector<Seat*> taken;
  for (auto& seat : seats_) {
    if (which == Which::all || !seat.pair().is_removed) {
      taken.push_back(&seat);
    }
  }
  return taken;
}

void Room::bring_back(Seat& seat) {
  const std::scoped_lock lock{mutex_};
  seat.change([](Pair& pair) { pair.is_removed = false; });
  seat.enter(round_);
}

Round Room::round() {
  const std::scoped_lock lock{mutex_};
  if (const auto jump = clock_offset() - clock_offset_; std::abs(jump) > 1) {
    clock_offset_ += jump;
    if (before_ && before_->ends != 0) {
      before_->ends += jump;
    }
    end_at(round_.ends == 0 ? 0 : round_.ends + jump);
  }
  return round_;
}

std::optional<Round> Room::round_before() const {
  const std::scoped_lock lock{mutex_};
  return before_;
}

// Once the round is stored, a seat that cannot enter it goes on trying.
void Room::move_to(Round next, std::optional<int> after) {
  if (after && after != round_.number) {
    throw Refusal{409, "the round has changed since you asked, so nothing was done"};
  }
  if (fs::space(folder_).available < (seats().size() + 1) * limits::work_bytes) {
    throw Refusal{507, "the host's disk is full, so the round stays as it is"};
  }
  next.number = round_.number + 1;
  const auto before = next.undoes == 0 ? std::optional{round_} : std::nullopt;
  store_rounds(folder_, next, before);
  before_ = before;
  round_ = next;
  featured = 0;
  for (auto* seat : seats()) {
    seat->enter(round_);
  }
}

// A seed is copied, so that a pair that comes late begins with the same.
void Room::begin(Round next, std::optional<int> after) {
  const std::scoped_lock lock{mutex_};
  round();
  if (!next.seed.empty()) {
    const auto work = work_named(dojo::Workspace{folder_}, next.work);
    const auto files = work->opening(bench_, {.seed = next.seed}).value_or(dojo::Opening{}).files;
    require_room_for(files);
    next.seed = fmt::format("seed-{}", round_.number + 1);
    fs::remove_all(folder_ / next.seed);
    dojo::write_code(files, folder_ / next.seed);
  }
  move_to(next, after);
}

void Room::undo_round(std::optional<int> after) {
  const std::scoped_lock lock{mutex_};
  const auto undone = round().number;
  if (!before_) {
    throw Refusal{409, "there is no round to undo"};
  }
  auto back = *before_;
  back.undoes = undone;
  move_to(back, after);
}

void Room::end_at(Time time) {
  const std::scoped_lock lock{mutex_};
  clock_offset_ = clock_offset();
  round_.ends = time;
  store_rounds(folder_, round_, before_);
}

std::string Room::url() const {
  const std::scoped_lock lock{mutex_};
  return url_;
}

void Room::set_url(std::string url) {
  const std::scoped_lock lock{mutex_};
  url_ = std::move(url);
}

}  // namespace room
