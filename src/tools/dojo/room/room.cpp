#include "dojo/room/room.hpp"

#include <algorithm>
#include <thread>

#include "dojo/render/lessons.hpp"
#include "dojo/room/limits.hpp"
#include "dojo/room/refusal.hpp"
#include "support/text.hpp"

namespace room {
namespace {

namespace fs = std::filesystem;

// More than there are cores, so that a few endless loops leave turns for everyone else.
std::size_t jobs_at_once() {
  return std::thread::hardware_concurrency() + 3;
}

std::string checked_name(const std::string& typed) {
  std::string name{support::trimmed(typed)};
  if (name.empty() || name.size() > limits::name_bytes || support::printable(name) != name ||
      support::contains(name, "\n")) {
    throw Refusal{400, "give a name of 1 to {} bytes, on one line", limits::name_bytes};
  }
  return name;
}

}  // namespace

Room::Room(fs::path folder, dojo::Bench bench)
    : folder_{std::move(folder)},
      bench_{std::move(bench)},
      lock_{folder_ / "lock", support::FileLock::IfTaken::give_up},
      queue_{jobs_at_once()} {
  if (lock_.was_taken()) {
    throw support::Error{
        "a room is already hosted in {}. Stop it, or set DOJO_WORKSPACE to another folder.",
        dojo::shown(folder_)};
  }
  fs::permissions(folder_, fs::perms::owner_all);
  if (!fs::exists(folder_ / "secrets.json")) {
    store(folder_ / "secrets.json", secrets_);
  }
  secrets_ = stored_in<Secrets>(folder_ / "secrets.json");
  if (fs::exists(folder_ / "round.json")) {
    round_ = stored_in<Round>(folder_ / "round.json");
  }
  while (fs::exists(folder_of(seats_.size() + 1))) {
    const auto file = folder_of(seats_.size() + 1) / "pair.json";
    add_seat(fs::exists(file) ? stored_in<Pair>(file) : Pair{.name = "A lost seat"});
  }
  dojo::write_lessons({sites() / "all", {{"Lessons", dojo::lessons_address}}});
}

fs::path Room::folder_of(std::size_t seat) const {
  return folder_ / fmt::format("seat-{:02}", seat);
}

Seat& Room::add_seat(Pair pair) {
  const auto number = seats_.size() + 1;
  return seats_.emplace_back(number, folder_of(number), bench_, std::move(pair), round_);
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
  Pair pair{.name = checked_name(name)};
  while (std::ranges::any_of(taken, [&](Seat* seat) { return seat->pair().name == pair.name; })) {
    pair.name += fmt::format(" ({})", seats_.size() + 1);
  }
  return add_seat(pair);
}

std::vector<Seat*> Room::seats() {
  const std::scoped_lock lock{mutex_};
  std::vector<Seat*> taken;
  for (auto& seat : seats_) {
    if (!seat.pair().is_removed) {
      taken.push_back(&seat);
    }
  }
  return taken;
}

Round Room::round() const {
  const std::scoped_lock lock{mutex_};
  return round_;
}

void Room::begin(Round round) {
  const std::scoped_lock lock{mutex_};
  round.number = round_.number + 1;
  store(folder_ / "round.json", round);
  round_ = round;
  featured = 0;
  for (auto* seat : seats()) {
    seat->enter(round_);
  }
}

void Room::end_at(Time time) {
  const std::scoped_lock lock{mutex_};
  round_.ends = time;
  store(folder_ / "round.json", round_);
}

}  // namespace room
