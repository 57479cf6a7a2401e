#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <vector>

#include "dojo/history/progress.hpp"
#include "support/parallel.hpp"

namespace dojo::compare {

struct Job {
  std::string name;
  std::function<void()> work;
};

using Jobs = std::vector<Job>;

// On every core, telling standard error how far it has come.
inline void run_jobs(const std::string& activity, const Jobs& jobs) {
  history::Progress progress{activity, jobs.size()};
  std::mutex reporting;
  support::in_parallel(jobs.size(), [&](std::size_t index) {
    {
      const std::scoped_lock lock{reporting};
      progress.begin(jobs[index].name);
    }
    jobs[index].work();
  });
}

}  // namespace dojo::compare
