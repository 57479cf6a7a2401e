#pragma once

#include <optional>

#include "dojo/desk/constraints.hpp"
#include "dojo/workspace/workspace.hpp"

namespace dojo {

// What it takes to resume a session. It is stored from the session's start until its end.
struct Sitting {
  Constraints constraints{};
  Code first_code{};  // The start, if the steps are in format version 1, which kept none.
};

std::optional<Sitting> unfinished_sitting(const Workspace& workspace);
void store_sitting(const Workspace& workspace, const Sitting& sitting);
void end_sitting(const Workspace& workspace);

}  // namespace dojo
