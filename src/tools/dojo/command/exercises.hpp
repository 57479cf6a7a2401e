#pragma once

#include <string>

#include "support/error.hpp"

// The subcommands of `dojo` that deal with exercises. An empty name means the next unsolved one.
namespace commands {

support::Exit teach();
support::Exit watch(const std::string& name);
support::Exit list(const std::string& format);
support::Exit start(const std::string& name);
support::Exit check(const std::string& name);
support::Exit hint(const std::string& name);

support::Exit solution(const std::string& name);
support::Exit reset(const std::string& name, bool undo);
support::Exit doctor();

// Here an empty name means all of them.
support::Exit verify_exercises(const std::string& name);

}  // namespace commands
