#pragma once

namespace tell_dont_ask {

class Neighbour {
 public:
  virtual ~Neighbour() = default;

  // One cell next to you is alive.
  virtual void notice_life() = 0;
};

}  // namespace tell_dont_ask
