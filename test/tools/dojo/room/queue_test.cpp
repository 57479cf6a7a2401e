#include "dojo/room/queue.hpp"

#include <gmock/gmock.h>

#include <future>
#include <stdexcept>
#include <string>
#include <thread>

namespace room {
namespace {

std::future<bool> line_up(Queue& queue, std::size_t seat, std::string& log, char mark) {
  return std::async(std::launch::async,
                    [&queue, &log, seat, mark] { return queue.run(seat, [&] { log += mark; }); });
}

void await_waiting(const Queue& queue, std::size_t count) {
  while (queue.waiting() != count) {
    std::this_thread::yield();
  }
}

TEST(TheQueue, GivesASeatsPlaceToItsNewerJob) {
  Queue queue{1};
  std::string log;
  std::future<bool> other;
  std::future<bool> newer;
  queue.run(1, [&] {
    auto older = line_up(queue, 2, log, 'a');
    await_waiting(queue, 1);
    other = line_up(queue, 3, log, 'b');
    await_waiting(queue, 2);
    newer = line_up(queue, 2, log, 'c');
    EXPECT_FALSE(older.get());
  });
  EXPECT_TRUE(newer.get());
  EXPECT_TRUE(other.get());
  EXPECT_EQ(log, "cb");
}

TEST(TheQueue, LetsOthersPassASeatThatIsBusy) {
  Queue queue{2};
  std::string log;
  std::future<bool> again;
  queue.run(1, [&] {
    again = line_up(queue, 1, log, 'a');
    await_waiting(queue, 1);
    EXPECT_TRUE(line_up(queue, 2, log, 'b').get());
  });
  EXPECT_TRUE(again.get());
  EXPECT_EQ(log, "ba");
}

TEST(TheQueue, MovesOnAfterAJobFails) {
  Queue queue{1};
  EXPECT_THROW(queue.run(1, [] { throw std::runtime_error{"the disk is full"}; }),
               std::runtime_error);
  EXPECT_TRUE(queue.run(1, [] {}));
}

}  // namespace
}  // namespace room
