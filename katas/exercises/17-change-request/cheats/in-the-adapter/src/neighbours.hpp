#pragma once

// The live cells around one position.
class Neighbours {
 public:
  void add_one() { ++count_; }

  bool allow_survival() const { return count_ == 2 || count_ == 3; }
  bool allow_birth() const { return count_ == 3; }

 private:
  int count_ = 0;
};
