// clang-format off
class GridMgr {};  // expect: no-abbreviations

class Board {
 public:
  Board at(Board place) const;
  bool operator==(const Board& other) const;
  void calcNext();                 // expect: no-abbreviations
  void move(int pos);              // expect: no-abbreviations
  void place(int position, int);

 private:
  int cell_cnt_;  // expect: no-abbreviations
  int column_;
  int row_;
};

template <typename T>  // expect: no-abbreviations
struct Box {};

template <typename Value>
struct Generation {};

int sum(int number) {
  int total = 0;
  for (int i = 0;  // expect: no-abbreviations
       i < number; ++i)
    total += i;
  return total;
}

// A tmp or idx in a comment is not a name.
const char* isInText() { return "ptr"; }
