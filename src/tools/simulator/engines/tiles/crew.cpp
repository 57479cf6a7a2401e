#include "simulator/engines/tiles/crew.hpp"

#include <algorithm>
#include <utility>

namespace engines::tiles {

Crew::Crew() : unclaimed_(std::max(1U, std::thread::hardware_concurrency())) {}

void Crew::share(std::size_t count, const Job& job) {
  // A thread is worth waking only if it will find several jobs.
  const auto members = std::min(unclaimed_.size(), count / 4);
  if (members <= 1) {
    for (std::size_t index = 0; index < count; ++index) {
      job(index);
    }
    return;
  }
  for (auto member = threads_.size() + 1; member < members; ++member) {
    threads_.emplace_back([this, member](const std::stop_token& stop) { serve(member, stop); });
  }
  job_ = &job;
  count_ = count;
  unfinished_ = count;
  for (std::size_t stretch = 0; stretch < unclaimed_.size(); ++stretch) {
    unclaimed_[stretch] = first_of(stretch + 1) - first_of(stretch);
  }
  {
    const std::scoped_lock lock{mutex_};
    ++round_;
  }
  call_.notify_all();
  work(0);
  while (unfinished_ != 0) {
    std::this_thread::yield();
  }
}

void Crew::serve(std::size_t member, const std::stop_token& stop) {
  std::size_t seen = 0;
  const auto is_called = [&] { return std::exchange(seen, round_) != round_; };
  for (std::unique_lock lock{mutex_}; call_.wait(lock, stop, is_called); lock.lock()) {
    lock.unlock();
    work(member);
  }
}

void Crew::work(std::size_t member) {
  for (std::size_t step = 0; step < unclaimed_.size(); ++step) {
    const auto stretch = (member + step) % unclaimed_.size();
    for (auto left = unclaimed_[stretch].load(); left != 0;) {
      if (unclaimed_[stretch].compare_exchange_weak(left, left - 1)) {
        (*job_)(first_of(stretch) + --left);
        --unfinished_;
      }
    }
  }
}

}  // namespace engines::tiles
