#pragma once

#include "dojo/work/work.hpp"

// The one place that knows every kind of work.
namespace dojo {

// The exercises in their order, the session and the changes.
const std::vector<Brief>& all_briefs();

// Throws Error, with a suggestion, if there is none.
std::unique_ptr<Work> work_named(const Workspace& workspace, const std::string& name);

// The same for a word that the user typed, which may also be the path of a folder of their own.
bool is_a_path(const std::string& word);
std::unique_ptr<Work> work_at(const Workspace& workspace, const std::string& word);

// The steps of an earlier attempt have a number after the work's name.
std::unique_ptr<Work> work_behind_steps(const Workspace& workspace, const std::string& name);

}  // namespace dojo
