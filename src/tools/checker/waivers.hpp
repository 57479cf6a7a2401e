#pragma once

#include <string>
#include <vector>

#include "checker/report.hpp"

namespace calisthenics {

struct Comment {
  Place place;
  std::string text;
  bool is_alone;  // On its line.
};

// Whether it speaks to the checker, well or badly.
bool is_directive(std::string_view comment);

// Takes the waived findings out of the report, and adds the waivers and any notes on them.
// The comments are in reading order.
void apply_waivers(const std::vector<Comment>& comments, Report& report);

}  // namespace calisthenics
