// clang-format off
void live();
void die();
int cost(int);
enum class State { dead, alive };
enum class Light { red, amber, green };
struct Cell {
  bool is_alive() const { return state == State::alive; }
  bool is_dead() const { return !is_alive(); }
  bool is_old() const;
  void kill();
  State state;
};

namespace ladders {
int wrapped(int place, int length) {
  return place < 0 ? length - 1 : place >= length ? 0 : place;  // note: no-else
}
int in_first_branch(bool one, bool two) { return one ? (two ? 1 : 2) : 3; }  // note: no-else
int in_a_sum(bool one, bool two) { return one ? 0 : 1 + cost(two ? 1 : 2); }  // note: no-else
int over_lines(int age) {
  return age < 5    ? 0  // note: no-else
         : age < 16 ? 1
         : age < 65 ? 2
                    : 3;
}
int through_a_local(int place, int length) {
  const int inner = place >= length ? 0 : place;
  return place < 0 ? length - 1 : inner;  // note: no-else
}
auto in_a_template(auto place) { return place < 0 ? 1 : place > 9 ? 2 : 3; }  // note: no-else

int clamped(int place) { return place < 0 ? 0 : place; }
int side_by_side(bool one, bool two) { return (one ? 1 : 0) + (two ? 1 : 0); }
State in_two_steps(bool alive, int count) {
  const bool lives = alive ? count == 2 : count == 3;
  return lives ? State::alive : State::dead;
}
}  // namespace ladders

namespace opposites {
void negated(bool alive) {
  if (alive) live();
  if (!alive) die();  // note: no-else
}
void negated_first(Cell cell) {
  if (not cell.is_old()) { live(); }
  if ((cell.is_old())) { die(); }  // note: no-else
}
void compared_with_false(bool alive) {
  if (alive == true) live();
  if (false == alive) die();  // note: no-else
}
void unequal(int count) {
  if (count == 3) live();
  if (3 != count) die();  // note: no-else
}
void ordered(int count, int limit) {
  if (count < limit) live();
  if (limit <= count) die();  // note: no-else
}
void off_by_one(int count) {
  if (count < 2) die();
  if (count > 1) live();  // note: no-else
}
void de_morgan(int count, bool alive) {
  if (count == 3 || (alive && count == 2)) live();
  if (count != 3 && (!alive || count != 2)) die();  // note: no-else
}
void two_states(State state) {
  if (state == State::alive) live();
  if (state == State::dead) die();  // note: no-else
}
void two_queries(const Cell& cell) {
  if (cell.is_alive()) live();
  if (cell.is_dead()) die();  // note: no-else
}
void named(int count) {
  const bool crowded = count > 3;
  if (crowded) die();
  bool roomy = !crowded;
  if (roomy) live();  // note: no-else
}
void pointer(Cell* cell) {
  if (cell) live();
  if (cell == nullptr) die();  // note: no-else
}
void else_if(bool alive, int count) {
  if (alive) live();
  if (!alive && count == 3) live();  // note: no-else
}
int returning(bool alive) {
  if (alive) return 1;
  if (!alive) return 2;  // note: no-else
  return 0;
}
int assigning(int count) {
  int result = 0;
  if (count > 3) result = count;
  if (count <= 3) result = -count;  // note: no-else
  return result;
}
void flagged(bool alive) {
  bool done = false;
  if (alive) { live(); done = true; }
  if (!done) die();  // note: no-else
}
void generic(auto cell) {
  if (cell.is_alive()) live();
  if (!cell.is_alive()) die();  // note: no-else
}
class Tally {
  void count() {
    if (alive_) add();
    if (!this->alive_) die();  // note: no-else
  }
  void retry() {
    if (!alive_) revive();
    if (alive_) live();
  }
  void reload() {
    if (!alive_) load();
    if (alive_) live();
  }
  void add() { ++total_; }
  void revive() { alive_ = total_ > 0; }
  void load();
  bool alive_;
  int total_;
};

void changed(int count) {
  if (count < 0) count = cost(count);
  if (count >= 0) live();
}
void told(Cell& cell) {
  if (cell.is_old()) cell.kill();
  if (!cell.is_old()) live();
}
void told_by_pointer(Cell* cell) {
  if (cell->is_old()) cell->kill();
  if (!cell->is_old()) live();
}
void apart(bool alive) {
  if (alive) live();
  cost(1);
  if (!alive) die();
}
void two_cells(Cell one, Cell other) {
  if (one.is_alive()) live();
  if (other.is_dead()) die();
}
void three_states(Light light) {
  if (light == Light::red) die();
  if (light == Light::amber) live();
}
void with_a_gap(int count, double share) {
  if (count < 2) die();
  if (count > 3) die();
  if (share < 2) die();
  if (share > 1) live();
}
void other_sums(int row, int column) {
  if (row + column > 0) live();
  if (row - column <= 0) die();
}
bool guards(bool alive, int count) {
  if (alive && count == 2) return true;
  if (!alive && count == 3) return true;
  return false;
}
void any_change(bool one) {
  bool changed = false;
  if (one) { live(); changed = true; }
  if (changed) die();
}
}  // namespace opposites

namespace other_words {
void switched(bool alive) {
  switch (static_cast<int>(alive)) {  // note: no-else
    case 1: live(); break;
    default: die();
  }
}
void chosen(bool alive) { alive ? live() : die(); }  // note: no-else
void by_light(Light light) {
  switch (light) {
    case Light::red: die(); break;
    default: live();
  }
}
}  // namespace other_words
