#pragma once

#include <condition_variable>
#include <mutex>

#include "dojo/bench/basics.hpp"

namespace room {

// Seats take turns, first come first served. Each has at most one job running and one waiting, so
// that none can crowd out the others.
class Queue {
 public:
  explicit Queue(std::size_t at_once) : at_once_{at_once} {}

  // Waits, and runs the job on this thread. False if the seat's next job took its place instead.
  bool run(std::size_t seat, const std::function<void()>& job);

  std::size_t waiting() const;

 private:
  struct Place {
    std::size_t seat;
    std::size_t ticket;
  };

  bool wait_for_turn(std::size_t seat);

  std::size_t at_once_;
  mutable std::mutex mutex_;
  std::condition_variable moved_;
  std::vector<Place> line_;
  std::set<std::size_t> running_;
  std::size_t tickets_ = 0;
};

}  // namespace room
