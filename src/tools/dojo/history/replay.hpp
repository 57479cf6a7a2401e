#pragma once

#include <optional>

#include "dojo/bench/test_run.hpp"

namespace dojo {

// Builds a step alone and runs it. Only its tests get GoogleMock precompiled, so a missing #include
// is an error. A run that finishes is remembered by the code's content.
Report replay(const Code& code);

std::optional<Report> remembered_replay(const Code& code);

}  // namespace dojo
