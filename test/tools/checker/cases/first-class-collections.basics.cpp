// clang-format off
#include <map>
#include <set>
#include <string>
#include <vector>

class Seat {};
class Title {};
using SeatList = std::vector<Seat>;

class Theatre {  // expect: first-class-collections
  std::vector<Seat> seats_;
  Title title_;
};

class Ledger {  // expect: first-class-collections
  std::set<int> paid_;
  std::map<int, Seat> booked_;
};

class Bench {  // expect: first-class-collections
  Seat seats_[4];
  Title title_;
};

class Balcony {  // expect: first-class-collections
  SeatList seats_;
  Title title_;
};

class Seats {
 public:
  explicit Seats(std::vector<Seat> seats);
  auto begin() const { return seats_.begin(); }
  std::vector<Seat> vacant() const;  // expect: first-class-collections

 private:
  void merge(const std::vector<Seat>& more);
  static constexpr int capacity = 100;
  std::vector<Seat> seats_;
};

class Cinema {
  Seats seats_;
  Title title_;
};

class Poster {
  std::string caption_;
  Title title_;
};

void reserve(const std::vector<Seat>& seats);  // expect: first-class-collections

Seats furnish() {
  std::vector<Seat> scratch(3);
  return Seats{scratch};
}
