#pragma once

#include <ostream>
#include <span>

#include "dojo/history/commits.hpp"

// What each kind of step promises, and the ways in which one can fail to be what it says.
namespace dojo {

struct Evidence {
  Step step{};
  Code code{};
  Report replay{};
};

Faults faults_of(const Evidence& now, std::span<const Evidence> earlier, const std::string& kata);

// Replays every commit of the series and holds it to its claims. Prints the faults and a summary,
// and tells whether there were none.
bool verify(const History& series, std::ostream& out);

}  // namespace dojo
