#pragma once

#include <string>
#include <vector>

#include "checker/report.hpp"
#include "checker/syntax/sources.hpp"

namespace calisthenics {

// A comment that speaks to the checker, well or badly.
struct Directive {
  Place place{};
  std::string text{};  // What follows "calisthenics:", with the lines that continue it.
  // The lines of the declaration or statement that it stands above or in, without any body.
  unsigned first_line = 0;
  unsigned last_line = 0;
};

std::vector<Directive> directives_in(CXFile file, Sources& sources);

// Takes the waived findings and notes out of the report, and adds the waivers and any remarks.
void apply_waivers(const std::vector<Directive>& directives, Report& report);

}  // namespace calisthenics
