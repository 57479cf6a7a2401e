#pragma once

#include "dojo/session/referee.hpp"
#include "dojo/workshop/workspace.hpp"

namespace dojo {

// Watches a blank slate under the constraints until the time is up or the learner ends it. Then it
// archives the code and prints the timeline.
void run_session(const Workspace& workspace, const Constraints& constraints);

}  // namespace dojo
