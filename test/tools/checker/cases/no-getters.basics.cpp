// clang-format off
#include <vector>

struct Exposed {
  int value;  // expect: no-getters
};

class Score {
 public:
  static constexpr int maximum = 10;
  explicit Score(int points) { points_ = points; }
  int points() const { return points_; }            // expect: no-getters
  void update(int points) { points_ = points; }     // expect: no-getters
  int getDoubled() const { return points_ * 2; }    // expect: no-getters
  bool isPerfect() const { return points_ == maximum; }
  Score bonus() const { return Score{points_ + 1}; }
  void settle(int points) { points_ += points; }
  bool operator==(const Score&) const = default;

 private:
  int raw() const { return points_; }
  int points_;
};

class Scores {
 public:
  auto begin() const { return scores_.begin(); }
  const std::vector<Score>& all() const;
  Score best() const { return this->best_; }  // expect: no-getters

 private:
  std::vector<Score> scores_;
  Score best_;
};

const std::vector<Score>& Scores::all() const {  // expect: no-getters
  return scores_;
}
