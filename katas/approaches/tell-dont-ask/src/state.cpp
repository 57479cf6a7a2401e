#include "state.hpp"

namespace tell_dont_ask {
namespace {

class Alive final : public State {
 public:
  void announce_to(Neighbour& neighbour) const override { neighbour.notice_life(); }
  void paint(Canvas& canvas, int row, int col) const override { canvas.paint_alive(row, col); }

  const State& successor(int live_neighbours) const override {
    return live_neighbours == 2 || live_neighbours == 3 ? alive() : dead();
  }
};

class Dead final : public State {
 public:
  void announce_to(Neighbour& /*neighbour*/) const override {}
  void paint(Canvas& canvas, int row, int col) const override { canvas.paint_dead(row, col); }

  const State& successor(int live_neighbours) const override {
    return live_neighbours == 3 ? alive() : dead();
  }
};

}  // namespace

const State& alive() {
  static const Alive state;
  return state;
}

const State& dead() {
  static const Dead state;
  return state;
}

}  // namespace tell_dont_ask
