#pragma once

#include <nlohmann/json.hpp>

#include <string>

#include "dojo/bench/verdict.hpp"
#include "dojo/workspace/workspace.hpp"

namespace commands {

// One verdict on whatever has this name in the workspace: an exercise, the session, a change
// request or a copy of a step. It is kept as a step.
dojo::Verdict check_work(const dojo::Workspace& workspace, const std::string& name,
                         const std::string& event = "");

void print_json(const nlohmann::ordered_json& json);

}  // namespace commands
