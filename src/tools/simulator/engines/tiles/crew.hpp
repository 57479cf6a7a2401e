#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace engines::tiles {

// Threads that stay on between rounds of work, since a round is over in less time than it takes
// to start one. The caller works too, and never waits for a thread that is slow to wake.
class Crew {
 public:
  using Job = std::function<void(std::size_t)>;

  Crew();
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;
  ~Crew();

  // Calls job(0) to job(count - 1), which must not throw.
  void share(std::size_t count, const Job& job);

 private:
  void serve(std::size_t member);
  bool await_round_after(std::size_t& seen);
  void work(std::size_t member);
  std::size_t first_of(std::size_t stretch) const { return count_ * stretch / unclaimed_.size(); }

  const Job* job_ = nullptr;
  std::size_t count_ = 0;
  // Each member starts on the same stretch of jobs every round, whose data is still in its cache.
  std::vector<std::atomic<std::size_t>> unclaimed_;
  std::atomic<std::size_t> unfinished_ = 0;
  std::size_t round_ = 0;
  bool is_dismissed_ = false;
  std::mutex mutex_;
  std::condition_variable call_;
  std::vector<std::thread> threads_;
};

}  // namespace engines::tiles
