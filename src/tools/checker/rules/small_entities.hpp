// The parts of the rule that no single translation unit can decide.
#pragma once

#include <string>
#include <vector>

#include "checker/inspection.hpp"

namespace calisthenics {

std::vector<Finding> oversized_classes(const std::vector<ClassPart>& parts, unsigned limit);

// Takes the sources that lie directly in one folder, in alphabetical order.
std::vector<Finding> crowding_in(const std::vector<std::string>& files, unsigned limit);

}  // namespace calisthenics
