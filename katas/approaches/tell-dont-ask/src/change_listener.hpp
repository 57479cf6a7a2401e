#pragma once

namespace tell_dont_ask {

class ChangeListener {
 public:
  virtual ~ChangeListener() = default;

  virtual void cell_changed() = 0;
};

}  // namespace tell_dont_ask
