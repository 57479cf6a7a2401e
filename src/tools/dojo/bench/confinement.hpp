#pragma once

#include <functional>
#include <string>

#include "support/process.hpp"

namespace dojo {

// Runs a compiler, a linker, the checker or a test program. Only a test program has a report.
using Confinement = std::function<support::Outcome(const support::Command&, std::string* report)>;

// For other people's code; set it before any thread starts. The bench then runs everything through
// it, and follows no #include out of a folder.
inline Confinement confinement;

}  // namespace dojo
