#pragma once

namespace tell_dont_ask {

class Spectator {
 public:
  virtual ~Spectator() = default;

  // The count includes the step that changed nothing.
  virtual void settled_after(int steps) = 0;
  virtual void ran_out_of_steps() = 0;
};

}  // namespace tell_dont_ask
