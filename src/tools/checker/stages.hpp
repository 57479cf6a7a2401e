// The stages of a check. Each group is done in the file of its name.
#pragma once

#include <list>
#include <map>
#include <string>
#include <vector>

#include "checker/check.hpp"
#include "checker/parsing/flags.hpp"
#include "checker/selection.hpp"
#include "checker/syntax/node.hpp"

namespace calisthenics {

// Survey

// Parses the implementation files, and then each header that none of them included. The report is
// raw: it has libclang's places, a finding as often as it was seen, and no waiver applied.
Report survey(const Selection& selection, const FlagSource& flags, const Settings& settings);

// Outline and sites

// Measures one of the files that the tree was read from.
Outline outline_of(CXFile file, const std::list<Node>& tree);

// In the order of the text, and the outer before the inner.
std::vector<Site> sites_in(CXFile file, const std::list<Node>& tree);

// Waiver comments and waivers

std::vector<Waiver> waivers_in(CXFile file, Sources& sources);

// Takes the waived findings and notes out of the report. A faulty waiver gives way to a remark.
void apply_waivers(Report& report);

// Changes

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
