#pragma once

namespace tell_dont_ask {

class Canvas {
 public:
  virtual ~Canvas() = default;

  virtual void paint_alive(int row, int col) = 0;
  virtual void paint_dead(int row, int col) = 0;
};

}  // namespace tell_dont_ask
