#pragma once

#include <atomic>
#include <filesystem>
#include <list>
#include <mutex>
#include <string>
#include <vector>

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
  // Throws Error if another host has the folder.
  Room(std::filesystem::path folder, dojo::Bench bench);

  const Secrets& secrets() const { return secrets_; }
  Queue& queue() { return queue_; }
  Comparison& comparison() { return comparison_; }

  // Each site in here is named by a secret, because a link cannot carry a token in a header.
  const std::filesystem::path& sites() const { return sites_.path(); }

  Seat& join(const std::string& code, const std::string& name, const std::string& address);

  // In the order in which they joined.
  std::vector<Seat*> seats();

  Round round() const;
  void begin(Round round);
  void end_at(Time time);

  // The seat whose code the facilitator has asked the projector to show, or zero.
  std::atomic<std::size_t> featured = 0;

 private:
  Seat& add_seat(Pair pair);
  std::filesystem::path folder_of(std::size_t seat) const;

  std::filesystem::path folder_;
  dojo::Bench bench_;
  support::FileLock lock_;
  support::TemporaryFolder sites_;
  Secrets secrets_;
  Door door_;
  Queue queue_;
  mutable std::recursive_mutex mutex_;
  Round round_;
  std::list<Seat> seats_;
  Comparison comparison_;
};

}  // namespace room
