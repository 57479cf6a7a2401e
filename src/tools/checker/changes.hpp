#pragma once

#include <map>
#include <string>
#include <vector>

#include "checker/report.hpp"
#include "checker/selection.hpp"

namespace calisthenics {

struct LineRange {
  unsigned first;
  unsigned count;
};

// By a file's name in the report. A file that has not changed is not there.
using Changes = std::map<std::string, std::vector<LineRange>>;

// The lines of the selected files that differ from a git revision, staged or not.
Changes changes_since(const std::string& revision, const Selection& selection);

void keep_only(const Changes& changes, Report& report);

}  // namespace calisthenics
