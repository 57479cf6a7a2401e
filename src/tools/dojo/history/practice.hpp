#pragma once

#include <filesystem>

#include "dojo/history/compiler.hpp"
#include "dojo/history/series.hpp"
#include "dojo/workshop/verdict.hpp"
#include "dojo/workshop/workspace.hpp"

// A learner's own copy of a step, to carry on from.
namespace dojo::history {

std::filesystem::path copy_folder(const Workspace& workspace, const Series& series,
                                  const Step& step);

// Makes the folder a CMake project. If the folder exists, it does nothing and gives false.
bool make_copy(const Series& series, const Step& step, const std::filesystem::path& folder);

// The copy's own tests must pass. A copy of a red must also pass that step's tests as they were.
Verdict check_copy(const Series& series, const Step& step, const std::filesystem::path& folder,
                   const Compiler& compiler);

}  // namespace dojo::history
