#include "dojo/room/queue.hpp"

namespace room {

bool Queue::run(std::size_t seat, const std::function<void()>& job) {
  if (!wait_for_turn(seat)) {
    return false;
  }
  const auto leave = dojo::at_the_end([&] {
    const std::scoped_lock lock{mutex_};
    running_.erase(seat);
    moved_.notify_all();
  });
  job();
  return true;
}

std::size_t Queue::waiting() const {
  const std::scoped_lock lock{mutex_};
  return line_.size();
}

bool Queue::wait_for_turn(std::size_t seat) {
  std::unique_lock lock{mutex_};
  const auto ticket = ++tickets_;
  if (const auto older = std::ranges::find(line_, seat, &Place::seat); older != line_.end()) {
    older->ticket = ticket;
    moved_.notify_all();
  } else {
    line_.push_back({seat, ticket});
  }
  while (std::ranges::count(line_, ticket, &Place::ticket) > 0) {
    const auto next = std::ranges::find_if(
        line_, [&](const Place& place) { return !running_.contains(place.seat); });
    if (running_.size() < at_once_ && next != line_.end() && next->ticket == ticket) {
      line_.erase(next);
      running_.insert(seat);
      moved_.notify_all();
      return true;
    }
    moved_.wait(lock);
  }
  return false;
}

}  // namespace room
