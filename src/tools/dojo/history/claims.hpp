#pragma once

#include <span>
#include <string>
#include <vector>

#include "dojo/bench/code.hpp"
#include "dojo/history/replay.hpp"
#include "dojo/series/step.hpp"

// What each kind of step promises, and the ways in which one can fail to be what it says.
namespace dojo {

using Faults = std::vector<std::string>;

struct Evidence {
  Step step{};
  Code code{};
  Report replay{};
};

Faults faults_of(const Evidence& now, std::span<const Evidence> earlier, const std::string& kata);

}  // namespace dojo
