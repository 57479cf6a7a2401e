// clang-format off
#include <vector>

struct Cell { void kill(); bool is_alive() const; };
struct Report { void print() const; Cell worst() const; };
struct Board {
  Cell& centre();
  Cell* corner();
  std::vector<Cell>& cells();
  Board next() const;
  Board& cleared();
  Cell at(int place) const;
  void clear();
  int size() const;
};
struct Game {
  Board& board();
  Board copy() const { return board_; }
  Board unseen_copy() const;
  Board future() const { return board_.next(); }
  Report report() const;
  Board board_;
};

void three_links(Game& game) {
  auto& board = game.board();
  auto& cell = board.centre();
  cell.kill();  // note: one-dot
}
void two_links(Game& game) {
  Board& board{game.board()};
  board.clear();  // note: one-dot
  board.clear();
}
void pointers(Game* game) {
  auto* board = &game->board();
  Cell* cell = board->corner();
  (*cell).kill();  // note: one-dot
}
void assigned_later(Game& game) {
  Board* board = nullptr;
  board = &game.board();
  board->clear();  // note: one-dot
}
void aliased_twice(Game& game) {
  auto&& board = game.board();
  auto& same = board;
  same.clear();  // note: one-dot
}
void fields(Game& game) {
  auto& board = game.board_;
  board.clear();  // note: one-dot
}
int copies(Game& game) {
  const auto board = game.copy();
  const auto other = game.unseen_copy();
  return board.size() +  // note: one-dot
         other.size();  // note: one-dot
}
bool values(const Game& game) {
  const auto report = game.report();
  const auto cell = report.worst();
  return cell.is_alive();  // note: one-dot
}
void into_a_container(Board& board) {
  auto& cells = board.cells();
  cells.clear();  // note: one-dot
}
void in_a_heading(Game& game) {
  if (auto& board = game.board(); board.size() > 0) {}  // note: one-dot
}
void generic(auto& game) {
  auto& board = game.board();
  board.clear();  // note: one-dot
}
class Player {
  void strike() {
    auto& board = game_.board();
    board.clear();  // note: one-dot
  }
  void own_part() {
    auto& game = game_;
    game.report();
    auto& found = this->current();
    found.clear();
  }
  Board& current();
  Game game_;
};

void draw(const Board&);
void passed_on(Game& game) {
  const auto& board = game.board();
  draw(board);
}
bool answers(const Game& game, const Board& board) {
  const auto report = game.report();
  report.print();
  const auto future = game.future();
  future.size();
  const Cell cell = board.at(1);
  return cell.is_alive();
}
void fluent(Board& board) {
  auto& same = board.cleared();
  same.clear();
}
void elements(std::vector<Cell>& cells, Board& board) {
  auto& first = cells.front();
  first.kill();
  const auto start = cells.begin();
  start->kill();
  for (auto& cell : board.cells()) { cell.kill(); }
}
