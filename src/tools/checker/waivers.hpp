#pragma once

#include <vector>

#include "checker/directives.hpp"
#include "checker/report.hpp"

namespace calisthenics {

// Takes the waived findings and notes out of the report, and adds the waivers and any remarks.
void apply_waivers(const std::vector<Directive>& directives, Report& report);

}  // namespace calisthenics
