#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "dojo/coach/remarks/remark.hpp"
#include "dojo/desk/desk.hpp"

namespace dojo {

// Looks at the last step of each desk that it is shown, one at a time, in the time between
// verdicts. Any thread may call any of this.
class Coach {
 public:
  Coach();
  Coach(const Coach&) = delete;
  Coach& operator=(const Coach&) = delete;
  ~Coach();

  // Hold the answer while a save is judged. The coach stops at once, and goes on afterwards.
  std::shared_ptr<void> give_way();

  // On the desk's last step. The first call about a step sets the coach to work on it. The list
  // grows as the coach finds more, and the first is the one to show.
  Remarks remarks_for(const Desk& desk);

 private:
  struct Visit {
    fs::path journal;
    std::string stamp;  // Of the journal, when the visit began.
    Bench bench;
    Writes writes;
    std::size_t depth = 0;  // How many of the looks are done.
    Remarks remarks{};
  };

  void work();
  Bench yielding(const Bench& bench);

  std::mutex mutex_;
  std::condition_variable changed_;
  std::map<fs::path, std::shared_ptr<Visit>> visits_;
  std::deque<std::weak_ptr<Visit>> due_;
  int saves_ = 0;
  bool is_leaving_ = false;
  std::thread thread_;
};

}  // namespace dojo
