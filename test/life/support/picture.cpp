#include "life/support/picture.hpp"

#include <sstream>
#include <vector>

namespace life {

Generation drawn(const std::string& picture) {
  std::vector<Position> living;
  std::istringstream lines{picture};
  int row = 0;
  for (std::string line; lines >> line; ++row) {
    for (auto column = line.find('O'); column != std::string::npos;
         column = line.find('O', column + 1)) {
      living.emplace_back(row, static_cast<int>(column));
    }
  }
  return Generation{living};
}

}  // namespace life
