#pragma once

#include <atomic>
#include <list>
#include <mutex>

#include "dojo/room/comparison.hpp"
#include "dojo/room/seat.hpp"
#include "support/file_lock.hpp"

namespace room {

struct Secrets {
  std::string code = new_code();
  std::string facilitator = new_token();
  std::string projector = new_token();
  std::string comparison = new_token();
};

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Secrets, code, facilitator, projector, comparison)

// The seats and the round. All of it is kept in one folder, so a host that restarts carries on.
class Room {
 public:
  // Both throw Error if another host has the room. The first answers with where it went.
  static std::optional<fs::path> put_away(const dojo::Workspace& workspace);
  Room(const dojo::Workspace& workspace, dojo::Bench bench);

  bool is_resumed() const { return is_resumed_; }

  const Secrets& secrets() const { return secrets_; }
  Queue& queue() { return queue_; }
  Comparison& comparison() { return comparison_; }

  // Each site in here is named by a secret, because a link cannot carry a token in a header.
  fs::path sites() const { return folder_ / ".sites"; }

  Seat& join(const std::string& code, const std::string& name, const std::string& address);

  // In the order in which they joined.
  enum class Which { present, all };
  std::vector<Seat*> seats(Which which = Which::present);
  void bring_back(Seat& seat);

  Round round();
  std::optional<Round> round_before() const;

  // With a number, they refuse unless that round is still running, so a repeated request is
  // harmless.
  void begin(Round next, std::optional<int> after);
  void undo_round(std::optional<int> after);
  void end_at(Time time);

  // What pairs type into their browsers. The host sets it once it listens.
  std::string url() const;
  void set_url(std::string url);

  // The seat whose code the facilitator has asked the projector to show, or zero.
  std::atomic<std::size_t> featured = 0;
  void stop_featuring(const Seat& seat) {
    featured = featured == seat.number() ? 0 : featured.load();
  }

 private:
  void reopen_seats();
  Seat& add_seat(std::size_t number, Pair pair);
  void move_to(Round next, std::optional<int> after);
  fs::path folder_of(std::size_t seat) const;

  fs::path folder_;
  dojo::Bench bench_;
  support::FileLock lock_;
  bool is_resumed_;
  Secrets secrets_;
  Door door_;
  Queue queue_;
  dojo::Coach coach_;
  mutable std::recursive_mutex mutex_;
  Round round_;
  std::optional<Round> before_;
  Time clock_offset_;
  std::string url_;
  std::list<Seat> seats_;
  Comparison comparison_;
};

}  // namespace room
