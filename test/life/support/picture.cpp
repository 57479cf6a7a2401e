#include "life/support/picture.hpp"

#include <sstream>

namespace life {

Generation drawn(const std::string& picture) {
  Generation cells;
  std::istringstream lines{picture};
  int row = 0;
  for (std::string line; lines >> line; ++row) {
    for (auto column = line.find('O'); column != std::string::npos;
         column = line.find('O', column + 1)) {
      cells.insert({row, static_cast<int>(column)});
    }
  }
  return cells;
}

}  // namespace life
