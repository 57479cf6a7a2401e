#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "dojo/workshop/verdict.hpp"

namespace dojo {

// $DOJO_CHECKER, else the calisthenics program beside this one.
std::optional<std::filesystem::path> find_checker();

// Holds the design in a learner's folder to the named rules, with at most so many waivers.
Verdict check_rules(const std::filesystem::path& folder, const std::vector<std::string>& rules,
                    int waivers);

}  // namespace dojo
