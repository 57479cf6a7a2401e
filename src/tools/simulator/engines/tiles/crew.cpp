#include "simulator/engines/tiles/crew.hpp"

#include <algorithm>

namespace engines::tiles {

Crew::Crew() : unclaimed_(std::max(1U, std::thread::hardware_concurrency())) {}

Crew::~Crew() {
  {
    const std::scoped_lock lock{mutex_};
    is_dismissed_ = true;
  }
  call_.notify_all();
  for (auto& thread : threads_) {
    thread.join();
  }
}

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
    threads_.emplace_back([this, member] { serve(member); });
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

void Crew::serve(std::size_t member) {
  for (std::size_t seen = 0; await_round_after(seen);) {
    work(member);
  }
}

// False once the crew is dismissed.
bool Crew::await_round_after(std::size_t& seen) {
  std::unique_lock lock{mutex_};
  call_.wait(lock, [&] { return is_dismissed_ || round_ != seen; });
  seen = round_;
  return !is_dismissed_;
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
