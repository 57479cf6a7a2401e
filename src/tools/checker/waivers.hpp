#pragma once

#include <vector>

#include "checker/report.hpp"
#include "checker/syntax/sources.hpp"

namespace calisthenics {

std::vector<Waiver> waivers_in(CXFile file, Sources& sources);

// Takes the waived findings and notes out of the report. A faulty waiver gives way to a remark.
void apply_waivers(Report& report);

}  // namespace calisthenics
