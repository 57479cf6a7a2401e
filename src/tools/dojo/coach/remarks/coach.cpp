#include "dojo/coach/remarks/coach.hpp"

#include "dojo/coach/remarks/moment.hpp"

namespace dojo {
namespace {

struct GivingWay : std::exception {};

Remarks glance(const Bench* /*bench*/, const Moment& moment) {
  return remarks_at_a_glance(moment);
}

// The quickest come first. In a room, each desk gets one before any gets the next.
constexpr std::array looks{glance, remarks_on_the_change, remarks_from_sanitizers,
                           remarks_on_the_gaps};

}  // namespace

Coach::Coach() : thread_{[this] { work(); }} {}

Coach::~Coach() {
  {
    const std::scoped_lock lock{mutex_};
    is_leaving_ = true;
  }
  changed_.notify_one();
  thread_.join();
}

std::shared_ptr<void> Coach::give_way() {
  const std::scoped_lock lock{mutex_};
  ++saves_;
  return {this, [](Coach* coach) {
            const std::scoped_lock ending{coach->mutex_};
            --coach->saves_;
            coach->changed_.notify_one();
          }};
}

Remarks Coach::remarks_for(const Desk& desk) {
  const auto journal = desk.work().workspace().journal_file(desk.work().name());
  const auto stamp = Ledger{journal}.stamp();
  const std::scoped_lock lock{mutex_};
  auto& visit = visits_[journal];
  if (!visit || visit->stamp != stamp) {
    visit = std::make_shared<Visit>(
        Visit{journal, stamp, yielding(desk.bench()), desk.work().brief().writes});
    due_.emplace_front(visit);
    changed_.notify_one();
  }
  return visit->remarks;
}

// What it has compiled so far is in the cache, so little is lost.
Bench Coach::yielding(const Bench& bench) {
  return Bench::confined([this, bench](support::Command command, std::string* report) {
    command.on_each_tick = [this] {
      const std::scoped_lock lock{mutex_};
      if (saves_ > 0 || is_leaving_) {
        throw GivingWay{};
      }
    };
    command.on_each_tick();
    return bench.run(command, report);
  });
}

void Coach::work() {
  for (std::unique_lock lock{mutex_};;) {
    changed_.wait(lock, [this] { return is_leaving_ || (saves_ == 0 && !due_.empty()); });
    if (is_leaving_) {
      return;
    }
    const auto visit = due_.front().lock();
    due_.pop_front();
    if (!visit || visit->depth == looks.size()) {
      continue;
    }
    lock.unlock();
    Remarks more;
    try {
      const Journal journal{visit->journal};
      more =
          looks.at(visit->depth)(&visit->bench, {journal, journal.lights().size(), visit->writes});
      ++visit->depth;
    } catch (const GivingWay&) {
      more.clear();
    } catch (const std::exception&) {
      visit->depth = looks.size();  // The work was reset, or its steps cannot be read.
    }
    lock.lock();
    add_for_other_lines(more, visit->remarks);
    due_.emplace_back(visit);
  }
}

}  // namespace dojo
