#pragma once

#include <compare>

namespace rule_by_rule {

// A number of steps: how many a run may take, or how many it took.
class Steps {
 public:
  explicit Steps(int count) : count_(count) {}

  Steps plus_one() const { return Steps{count_ + 1}; }

  auto operator<=>(const Steps&) const = default;

 private:
  int count_;
};

}  // namespace rule_by_rule
