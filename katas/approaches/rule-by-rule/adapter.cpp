#include "board.hpp"
#include "design.hpp"

namespace design {
namespace {

using namespace rule_by_rule;

Position position_of(Point point) {
  return {static_cast<Row>(point.row), static_cast<Column>(point.column)};
}

rule_by_rule::Board laid_out(const Cells& cells, Board size) {
  rule_by_rule::Board board{Height{size.rows}, Width{size.columns}};
  for (const auto point : cells) {
    board.place(position_of(point), Cell::alive);
  }
  return board;
}

Cells living_on(const rule_by_rule::Board& board, Board size) {
  Cells cells;
  for (int row = 0; row < size.rows; ++row) {
    for (int column = 0; column < size.columns; ++column) {
      if (board.is_alive({Row{row}, Column{column}})) {
        cells.insert({row, column});
      }
    }
  }
  return cells;
}

}  // namespace

template <>
Extent Adapter<RuleByRule>::extent() {
  return Extent::bounded;
}

template <>
Cells Adapter<RuleByRule>::advance(const Cells& seed, Board board, int ticks) {
  auto grids = laid_out(seed, board);
  grids.run(Steps{ticks});
  return living_on(grids, board);
}

}  // namespace design
