// clang-format off
#include <compare>
#include <set>
#include <string>
#include <vector>

class Score {
 public:
  explicit Score(int goals) : goals_{goals} {}
  Score& operator=(const Score&) = default;
  auto operator<=>(const Score&) const = default;
  static Score nil();
  Score with_goal() const { return Score{goals_ + 1}; }
  void add_goal();  // expect: immutable
  template <typename Value> void add(Value value);  // expect: immutable
  template <typename Value> void show(Value value) const;
  template <typename Value> static Score from(Value value);

 private:
  int goals_ = 0;
  mutable int reads_;  // expect: immutable
};

void change(int number, std::string text, std::vector<int> list, std::set<int> set, Score score) {
  number = 1;  // expect: immutable
  number++;  // expect: immutable
  text += "more";  // expect: immutable
  score = Score::nil();  // expect: immutable
  list.push_back(1);  // expect: immutable
  set.insert(1);  // expect: immutable
  const int first = list.at(0) + list.front() + *set.find(1);
  for (const int item : list) Score{item}.with_goal() < score;
}
