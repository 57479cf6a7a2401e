#include "support/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace support {

void in_parallel(std::size_t count, const std::function<void(std::size_t)>& job) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    try {
      for (auto index = next++; index < count; index = next++) {
        job(index);
      }
    } catch (...) {
      next = count;
      throw;
    }
  };
  const std::size_t cores = std::max(1U, std::thread::hardware_concurrency());
  std::vector<std::future<void>> workers(std::min(count, cores));
  std::ranges::generate(workers, [&] { return std::async(std::launch::async, work); });
  for (auto& worker : workers) {
    worker.get();
  }
}

}  // namespace support
