#pragma once

#include <ostream>

#include "dojo/history/commits.hpp"

namespace dojo {

// Replays every commit of the series and holds it to its claims. Prints the faults and a summary,
// and tells whether there were none.
bool verify(const History& series, std::ostream& out);

}  // namespace dojo
