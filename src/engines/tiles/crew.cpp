#include "engines/tiles/crew.hpp"

#include <algorithm>

namespace engines::tiles {

void Crew::share(std::size_t count, const Job& job) {
  static const std::size_t cores = std::thread::hardware_concurrency();
  // A thread is worth waking only if it will find several jobs.
  while (threads_.size() + 1 < std::min(cores, count / 4)) {
    threads_.emplace_back([this](const std::stop_token& stop) { serve(stop); });
  }
  job_ = &job;
  unfinished_ = count;
  {
    const std::scoped_lock lock{mutex_};
    unclaimed_ = count;
  }
  if (count >= 8) {
    call_.notify_all();
  }
  work();
  while (unfinished_ != 0) {
    std::this_thread::yield();
  }
}

void Crew::serve(const std::stop_token& stop) {
  const auto there_is_work = [this] { return unclaimed_ != 0; };
  while (!stop.stop_requested()) {
    work();
    std::unique_lock lock{mutex_};
    call_.wait(lock, stop, there_is_work);
  }
}

void Crew::work() {
  for (auto left = unclaimed_.load(); left != 0;) {
    if (unclaimed_.compare_exchange_weak(left, left - 1)) {
      (*job_)(--left);
      --unfinished_;
    }
  }
}

}  // namespace engines::tiles
