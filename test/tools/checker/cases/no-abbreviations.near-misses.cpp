// clang-format off
#include <cassert>
#include <utility>
#include <vector>

namespace io {}  // expect: no-abbreviations
namespace outer::impl {}  // expect: no-abbreviations
namespace fs = outer;  // expect: no-abbreviations
using namespace io;
using Id = int;  // expect: no-abbreviations
typedef int Num;  // expect: no-abbreviations
template <typename Value> concept Ok = true;  // expect: no-abbreviations
template <typename Value> using Vec = std::vector<Value>;  // expect: no-abbreviations
template <int N> struct Sized {};  // expect: no-abbreviations
template <typename T> constexpr bool always = true;  // expect: no-abbreviations
template <typename Value, int size = sizeof(Id)> constexpr bool never = false;

enum class Ax {  // expect: no-abbreviations
  up,
  down,
  NE,  // expect: no-abbreviations
};

struct Db {  // expect: no-abbreviations
  using enum Ax;
  Db();
  virtual ~Db();
  virtual void go();  // expect: no-abbreviations
  operator Id() const;
  void operator_cfg();  // expect: no-abbreviations
  static int MAX_LEN;  // expect: no-abbreviations
  int to_;
  int x12;  // expect: no-abbreviations
  int row2col;  // expect: no-abbreviations
  int column, value, string, generation, été;
  int é_;  // expect: no-abbreviations
  struct {
    int inner;
  } unnamed;
};
int Db::MAX_LEN;  // expect: no-abbreviations
void Db::go() {}  // expect: no-abbreviations

struct Derived : Db {
  using Db::Db;
  using Db::to_;
  friend struct Db;
  void go() override;
};
void Derived::go() {}

#define TMP(name) int name##_ptr

void uses(auto anything, std::pair<int, int> pair, std::vector<int> values) {
  auto [first, second] = pair;
  auto [row, col] = pair;  // expect: no-abbreviations
  auto copies = [col = first] {};  // expect: no-abbreviations
  int ab = 0;  // expect: no-abbreviations
  auto captures = [ab] { assert(ab); };
  auto generic = []<typename U>(U) {};  // expect: no-abbreviations
  for (int i = 0; int value : values) ++i;  // expect: no-abbreviations
  switch (int n = 1; n) {}  // expect: no-abbreviations
  try {
  } catch (int e) {  // expect: no-abbreviations
  }
  TMP(cell);  // expect: no-abbreviations
}
