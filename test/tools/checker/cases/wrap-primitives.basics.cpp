// clang-format off
#include <string>

enum class State { dead, alive };
using Count = int;

class Age {
 public:
  explicit Age(int years) : years_{years} {}
  bool isAdult() const { return reaches(18); }
  Age older() const {
    const int following = years_ + 1;
    return Age{following};
  }
  int inMonths() const { return years_ * 12; }  // expect: wrap-primitives

 private:
  bool reaches(int limit) const { return years_ >= limit; }
  int years_;
};

class Point {  // expect: wrap-primitives
  int row_;
  int column_;
};

class Size {
 public:
  Size(Age age,
       double scale);  // expect: wrap-primitives
};

class Organism {
 public:
  void become(State state);
  void rename(const std::string& name);  // expect: wrap-primitives
  void feed(Count portions);             // expect: wrap-primitives

 private:
  static constexpr int limit = 8;
  State state_;
  Age age_;
};

void toggle(bool alive);  // expect: wrap-primitives

static int twice(int value) { return value * 2; }

template <typename Value>
Value larger(Value left, Value right) { return left < right ? right : left; }
