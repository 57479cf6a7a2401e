#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

namespace {

namespace before {

struct Book {
  std::string title;
  std::vector<std::string> waiting;
};

void reserve(Book& book, const std::string& name) {
  if (std::ranges::count(book.waiting, name) == 0) {
    book.waiting.push_back(name);
  }
}

bool may_collect(const Book& book, const std::string& name) {
  return !book.waiting.empty() && book.waiting.front() == name;
}

}  // namespace before

namespace after {

class WaitingList {
 public:
  void join(const std::string& name) {
    if (std::ranges::count(names_, name) == 0) {
      names_.push_back(name);
    }
  }

  bool is_next(const std::string& name) const {
    return !names_.empty() && names_.front() == name;
  }

 private:
  std::vector<std::string> names_;
};

}  // namespace after

TEST(FirstClassCollections, BeforeServesInOrderAndOnce) {
  before::Book book;
  EXPECT_FALSE(may_collect(book, "first"));

  for (const auto* name : {"first", "second", "first"}) {
    reserve(book, name);
  }
  EXPECT_TRUE(may_collect(book, "first"));
  EXPECT_FALSE(may_collect(book, "second"));
  EXPECT_EQ(book.waiting.size(), 2U);
}

TEST(FirstClassCollections, AfterServesInOrder) {
  after::WaitingList list;
  EXPECT_FALSE(list.is_next("first"));

  for (const auto* name : {"first", "second", "first"}) {
    list.join(name);
  }
  EXPECT_TRUE(list.is_next("first"));
  EXPECT_FALSE(list.is_next("second"));
}

}  // namespace
