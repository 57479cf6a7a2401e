#pragma once

#include <ostream>

#include "dojo/history/compiler.hpp"
#include "dojo/history/series.hpp"

namespace dojo::history {

// Replays every commit of the series and holds it to its claims. Prints the faults and a summary,
// and tells whether there were none.
bool verify(const Series& series, const Compiler& compiler, std::ostream& out);

}  // namespace dojo::history
