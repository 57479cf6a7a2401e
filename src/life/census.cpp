#include "life/census.hpp"

namespace life {

Census::Census(const Generation& /*generation*/) {}

}  // namespace life
