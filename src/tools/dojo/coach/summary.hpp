#pragma once

#include <string>

#include "dojo/series/journal.hpp"

namespace dojo {

// For a session's retrospective: every step, a strip of the whole time, and the longest red.
std::string summary_of(const Journal& journal);

}  // namespace dojo
