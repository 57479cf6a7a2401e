#pragma once

#include <memory>
#include <string>

#include "dojo/desk/desk.hpp"

namespace commands {

// The bench for the code in this folder.
dojo::Bench bench_for(const std::filesystem::path& folder);

dojo::Desk desk_for(std::unique_ptr<dojo::Work> work);

// In the user's workspace. Without a name, it is the next unsolved exercise.
dojo::Desk desk_named(const std::string& name);

}  // namespace commands
