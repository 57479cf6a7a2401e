#pragma once

namespace life {

class Rule {
 public:
  static bool allows_birth(int neighbours) { return neighbours == 3; }
  static bool allows_survival(int neighbours) { return neighbours == 2 || neighbours == 3; }
};

}  // namespace life
