// clang-format off
#include <functional>
#include <string>
#include <utility>
#include <vector>

enum class Distance : int {};
int same(int number) { return number; }
int doubled(int number) { return 2 * number; }

class Row {
 public:
  explicit Row(int index) : index_(index) {}

  int plus_zero() const { return index_ + 0; }  // note: no-getters
  int zero_plus() const { return 0 + this->index_; }  // note: no-getters
  int times_one() const { return 1 * (index_ / 1) - 0; }  // note: no-getters
  int bits() const { return ((index_ | 0) ^ 0) << 0; }  // note: no-getters
  int signs() const { return +-(-index_); }  // note: no-getters
  int there_and_back() const { return (index_ + 1) * 2 / 2 - 1; }  // note: no-getters
  int named_zero() const { return index_ + none; }  // note: no-getters
  int braces() const { return int{index_}; }  // note: no-getters
  long cast() const { return (long)index_; }  // note: no-getters
  int comma() const { return 0, index_; }  // note: no-getters
  int either_way() const { return index_ > 0 ? index_ : index_; }  // note: no-getters
  int copied() const { const int copy = index_; return copy; }  // note: no-getters
  int aliased() const { const auto& one = index_; auto two = one; return two; }  // note: no-getters
  int pointed() const { const int* address = &index_; return *address; }  // note: no-getters
  int assigned() const { int result; result = index_; return result; }  // note: no-getters
  int by_self() const { const auto& self = *this; return self.index_; }  // note: no-getters
  int padded() const { (void)0; return index_; }  // note: no-getters
  int branched() const { if (index_ > 0) { return index_; } return index_; }  // note: no-getters
  int by_helper() const { return raw(); }  // note: no-getters
  int by_identity() const { return same(index_); }  // note: no-getters
  int by_lambda() const { return [this] { return index_; }(); }  // note: no-getters
  int by_library() const { return std::as_const(index_); }  // note: no-getters
  void into(int& result) const { result = index_; }  // note: no-getters
  void through(int* result) const { *result = index_; }  // note: no-getters
  void overwrite(int index) { index_ = index + 0; }  // note: no-getters
  friend int index_of(const Row& row) { return row.index_ * 1; }  // note: no-getters
  int elsewhere() const;

  int plain_and_so_a_finding() const { return index_; }
  Row next() const { return Row{index_ + 1}; }
  Row copy() const { return Row{index_}; }
  Distance from_top() const { return Distance{index_}; }
  int from_one() const { return index_ + 1; }
  int mirrored() const { return -index_; }
  int even() const { return index_ / 2 * 2; }
  int twice() const { return doubled(index_); }
  int minus(Row other) const { return index_ - other.index_; }
  int larger(Row other) const { return index_ > other.index_ ? index_ : other.index_; }
  bool is_later() const { return index_ != 0; }
  bool is_not_first() const { return !!index_; }
  bool is_second() const { return index_ == 1; }
  int parity() const { return index_ & 1; }
  int take() { const int old = index_; index_ = 0; return old; }
  int advance() { ++index_; return index_; }
  int at_least_one() const { int result = index_; if (result < 1) { result = 1; } return result; }
  int endless() const { return endless(); }
  void raise_to(int index) { if (index > index_) { index_ = index; } }
  void move_by(int rows) { index_ = index_ + rows; }

 private:
  static constexpr int none = 0;
  int raw() const { return index_ + 0; }
  int index_;
};

int Row::elsewhere() const {  // note: no-getters
  const auto index = index_;
  return index;
}

class Cell {
 public:
  bool twice_negated() const { return !!alive_; }  // note: no-getters
  bool compared() const { return alive_ == true; }  // note: no-getters
  bool joined() const { return true && alive_; }  // note: no-getters
  bool chosen() const { return alive_ ? true : false; }  // note: no-getters
  std::string name() const { return name_ + ""; }  // note: no-getters
  std::string copy() const { return std::string{name_}; }  // note: no-getters
  int age() const { return int(age_); }  // note: no-getters
  Row row() const { Row row = row_; return row; }  // note: no-getters

  bool is_dead() const { return !alive_; }
  int population() const { return alive_ ? 1 : 0; }
  std::string shouted() const { auto text = name_; text += "!"; return text; }
  int delegated() const { return row_.plus_zero(); }

 private:
  bool alive_;
  std::string name_;
  Row row_;
  Distance age_;
};

template <typename Item>
class Box {
 public:
  Item content() const { auto item = item_; return item; }  // note: no-getters
  Item sum() const { return item_ + 0; }  // note: no-getters

 private:
  Item item_;
};

class Site {
 public:
  template <typename Use> void with(Use use) { use(alive_, neighbours_); }
  void forward_to(auto&& use) { std::forward<decltype(use)>(use)(neighbours_); }
  void invoke_on(auto use) const { std::invoke(use, neighbours_); }
  void tell(const std::function<void(bool)>& listen) const { listen(alive_); }
  void lend_list(auto use) { use(ages_); }
  void each_age(auto use) const { for (const int age : ages_) { use(age); } }
  void tell_if_crowded(auto listen) const { listen(neighbours_ > 3); }
  void settle() { with([](bool& alive, int neighbours) { alive = neighbours == 3; }); }

 private:
  bool alive_;
  int neighbours_;
  std::vector<int> ages_;
};

void borrow(Site& site, std::string& text, int& total) {
  site.with([](bool&, int& neighbours) { ++neighbours; });  // note: no-getters
  site.with([](auto& alive, auto&) { alive = true; });  // note: no-getters
  site.with([&](bool alive, int) { if (!alive) { ++total; } });  // note: no-getters
  site.with([&](auto, auto neighbours) { total += neighbours + 1 == 4; });  // note: no-getters
  site.forward_to([](auto&& neighbours) { neighbours += 1; });  // note: no-getters
  site.invoke_on([&](int neighbours) { total = neighbours ? 1 : 2; });  // note: no-getters
  site.tell([&](bool alive) { if (alive) { ++total; } });  // note: no-getters
  site.lend_list([](auto& ages) { ages.push_back(1); });  // note: no-getters
  site.lend_list([](std::vector<int>& ages) { ages[0] = 1; });  // note: no-getters
  const auto kill = [](bool& alive, int) { alive = false; };  // note: no-getters
  site.with(kill);
  [](auto& any) { any.with([](bool& alive, int) { alive = false; }); }(site);  // note: no-getters
  bool copy = false;
  site.tell([&](bool alive) { copy = alive; });  // note: no-getters
  if (copy) { ++total; }

  site.tell([&](bool alive) { text += alive ? 'O' : '.'; });
  site.with([&](bool, int neighbours) { if (neighbours > 0) { text += "some"; } });
  site.with([&](bool, int& neighbours) { total += 2 * neighbours; });
  site.with([&](bool, int neighbours) { total = ++neighbours; });
  site.lend_list([&](std::vector<int>& ages) { for (const int age : ages) { total += age; } });
  site.each_age([&](int age) { if (age > 1) { ++total; } });
  site.tell_if_crowded([&](bool is_crowded) { if (is_crowded) { ++total; } });
}
