#pragma once

#include "board.hpp"
#include "change_listener.hpp"
#include "spectator.hpp"

namespace tell_dont_ask {

class Game final : private ChangeListener {
 public:
  void run(Board& board, int max_steps, Spectator& spectator);

 private:
  void cell_changed() override;

  bool changed_ = false;
};

}  // namespace tell_dont_ask
