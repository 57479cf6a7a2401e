#pragma once

#include <span>
#include <string>
#include <vector>

#include "dojo/history/code.hpp"
#include "dojo/history/replay.hpp"
#include "dojo/history/step.hpp"

// What each kind of step promises, and the ways in which one can fail to be what it says.
namespace dojo::history {

using Faults = std::vector<std::string>;

struct Evidence {
  Step step{};
  Code code{};
  Replay replay{};
};

Faults faults_of(const Evidence& now, std::span<const Evidence> earlier, const std::string& kata);

}  // namespace dojo::history
