#pragma once

#include <filesystem>
#include <optional>

#include "dojo/session/referee.hpp"
#include "dojo/workspace/workspace.hpp"

namespace dojo {

inline constexpr const char* session_name = "session";

Code blank_slate();

// Throws Error unless the checker has all of these rules.
void require_known(const Words& rules);

// Watches a blank slate, or a copy of the seed, under the constraints until the time is up or the
// learner ends it. Then it archives the code and prints the timeline. A session that was never
// ended, because its terminal closed, is resumed; it keeps its constraints unless given others.
void run_session(const Workspace& workspace, const Constraints& constraints,
                 const std::optional<std::filesystem::path>& seed);

// One verdict on the session's folder, under the rules of the session that was last begun.
Verdict check_session(const Workspace& workspace, const std::string& event);

}  // namespace dojo
