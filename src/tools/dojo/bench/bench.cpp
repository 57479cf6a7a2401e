#include "dojo/bench/bench.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace dojo {
namespace {

class Core {
 public:
  Core() {
    std::unique_lock lock{counting};
    freed.wait(lock, [] { return busy < std::max(1U, std::thread::hardware_concurrency()); });
    ++busy;
  }
  Core(const Core&) = delete;
  Core(Core&&) = delete;
  Core& operator=(const Core&) = delete;
  Core& operator=(Core&&) = delete;
  ~Core() {
    const std::scoped_lock lock{counting};
    --busy;
    freed.notify_one();
  }

 private:
  static inline std::mutex counting;
  static inline std::condition_variable freed;
  static inline unsigned busy = 0;
};

support::Outcome run_on_a_core(const support::Command& command, std::string* report) {
  const Core core;
  return report == nullptr ? support::run(command) : support::run(command, *report);
}

}  // namespace

Bench Bench::trusting() {
  return {run_on_a_core, true};
}

}  // namespace dojo
