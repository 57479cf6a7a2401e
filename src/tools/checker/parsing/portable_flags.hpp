#pragma once

#include "checker/parsing/flags.hpp"

namespace calisthenics {

// Flags may be written for g++, and for a build. This leaves out those that would write a file, and
// those about code generation or diagnostics that clang rejects.
Flags fit_for_checking(const Flags& flags);

}  // namespace calisthenics
