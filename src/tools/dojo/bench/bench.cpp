#include "dojo/bench/bench.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace dojo {

Bench Bench::trusting() {
  const auto on_a_core = [](const support::Command& command, std::string* report) {
    static std::mutex counting;
    static std::condition_variable freed;
    static unsigned busy = 0;
    std::unique_lock lock{counting};
    freed.wait(lock, [] { return busy < std::max(1U, std::thread::hardware_concurrency()); });
    ++busy;
    lock.unlock();
    const auto give_it_back = at_the_end([] {
      const std::scoped_lock ending{counting};
      --busy;
      freed.notify_one();
    });
    return report == nullptr ? support::run(command) : support::run(command, *report);
  };
  return {on_a_core, true};
}

}  // namespace dojo
