// clang-format off
#include <concepts>

namespace one_for_all {
struct Int { int value; };  // note: wrap-primitives
bool inside(Int row, Int column, Int population);

class Number {  // note: wrap-primitives
 public:
  explicit Number(long number);
  Number plus(Number other) const;

 private:
  long number_;
};
void book(Number seat);
void charge(const Number& price);

struct MyBool { bool flag; };  // note: wrap-primitives
MyBool is_ready();

template <typename Item> struct Box { Item item; };  // note: wrap-primitives
struct Place { Box<int> row; Box<int> column; };

enum class Integer : int {};  // note: wrap-primitives
void jump(Integer);

struct Figure { int digits; };  // note: wrap-primitives
using Height = Figure;
void record(Height row, Figure live_neighbours);
}  // namespace one_for_all

namespace one_for_each {
struct Row { int value; };
bool between(Row row, Row top, Row bottom);
struct Money { int pence; };
Money total(Money price, Money tax, Money discount);
struct Coordinate { int value; };
void mark(Coordinate row, Coordinate column);
enum class Distance : int {};
void move(Distance rows, Distance columns);
struct Quantity { int value; };
Quantity sum(Quantity first, Quantity second);
template <typename Item, typename Tag> struct Strong { Item item; };
void place(Strong<int, struct Down> row, Strong<int, struct Across> column);
struct Int { int value; };
struct Age : Int {};
void celebrate(Age age);
}  // namespace one_for_each

namespace open_types {
bool survives(auto neighbours) { return neighbours == 2 || neighbours == 3; }  // note: wrap-primitives
bool inside(auto row, auto column);  // note: wrap-primitives
bool fits(const auto& width, const auto& height) { return width * height < 100; }  // note: wrap-primitives
template <typename Count> bool is_crowd(Count guests) { return guests > 3; }  // note: wrap-primitives
void wait(std::integral auto seconds);  // note: wrap-primitives
template <std::floating_point Real> void heat(Real degrees);  // note: wrap-primitives
bool lives(auto alive) { return alive ? true : false; }  // note: wrap-primitives
struct Board {
  void grow(auto margin) { store(margin); }  // note: wrap-primitives
  void later(auto delay);

 private:
  void store(int);
  bool is_edge(auto row) const { return row == 0; }
};
void Board::later(auto delay) { store(delay + 1); }  // note: wrap-primitives
void play(Board& board) { board.grow(2); }

struct Row {
  explicit Row(std::integral auto index);
  bool operator<(int) const;
};
template <typename Item> Item larger(Item first, Item second) { return first < second ? second : first; }
auto twice(auto value) { return value * 2; }
void each(const auto& cells, auto visit) { for (auto cell : cells) { visit(cell); } }
bool is_empty(const auto& row) { return row.size() == 0; }
void print(auto& stream) { stream << 1; }
void show(auto& stream, auto message) { stream << message << 1; }
template <typename Real> Real half(Real x) { return x / 2; }
bool is_above(auto row) { return row < 0; }
bool general() { return larger(1, 2) == twice(1) && is_above(Row{1}); }
void pass_on(auto generation) { is_empty(generation); }
}  // namespace open_types
