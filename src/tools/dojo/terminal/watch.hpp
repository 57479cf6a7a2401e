#pragma once

#include "dojo/desk/desk.hpp"

namespace dojo {

// Gives a verdict on every save until the learner quits or the time is up. From an exercise they
// can move on to the next.
void watch(Desk& desk, const char* quitting = "quit");

// Watches the next unsolved exercise. With no terminal, it gives one verdict.
void teach(const Workspace& workspace);

// Reveals one more hint, and answers with all that have been revealed.
std::string next_hint(const Desk& desk);

// Empty unless the verdict hides some.
std::string how_to_see_survivors(const Desk& desk, const Verdict& verdict);

}  // namespace dojo
