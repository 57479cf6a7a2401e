#pragma once

#include <memory>
#include <string>

#include "dojo/desk/desk.hpp"
#include "dojo/sandbox/sandbox.hpp"

namespace commands {

using sandbox::bench_for;

dojo::Desk desk_for(std::unique_ptr<dojo::Work> work);

// In the user's workspace. Without a name, it is the next unsolved exercise.
dojo::Desk desk_named(const std::string& name);

}  // namespace commands
