#pragma once

#include <functional>
#include <string>

namespace calisthenics {

// Clang and the rules go one call deeper for each level of the code. This runs the work on a stack
// with room for that. Should even that overflow, the program ends with an error that names the
// file.
void on_deep_stack(const std::string& file, const std::function<void()>& work);

// Call this before any thread starts.
void prepare_deep_stacks();

}  // namespace calisthenics
