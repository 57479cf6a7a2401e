// The stages of a check. Each group is done in the file of its name.
#pragma once

#include <filesystem>
#include <list>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "checker/check.hpp"
#include "checker/parsing/parsing.hpp"
#include "checker/syntax/node.hpp"

namespace calisthenics {

// Selection

// The files to check, known by their real paths so that each is one file however it is reached.
struct Selection {
  std::map<std::string, std::string> names;                 // As the user would write them.
  std::map<std::string, std::vector<std::string>> folders;  // What each one directly holds.
  std::set<std::filesystem::path> projects;  // The folders in which their headers may lie.
  std::set<std::string> left_out;            // Folders of other people's code.

  std::string name_of(const std::string& file) const {
    return names.contains(file) ? names.at(file) : file;
  }
};

// A file is left out if one of the globs matches it, or a folder on its path. So is other people's
// code below a folder that is named.
Selection select(const std::vector<std::string>& paths, const std::vector<std::string>& excluded);

// The nearest folder, from this real path upwards, that holds the name. Empty if none does.
std::filesystem::path folder_holding(const char* name, const std::filesystem::path& path);

// Survey

// Parses the implementation files, and then each header that none of them included. The report is
// raw: it has libclang's places, a finding as often as it was seen, and no waiver applied.
Report survey(const Selection& selection, const FlagSource& flags, const Settings& settings);

// Outline

// Measures one of the files that the tree was read from.
Outline outline_of(CXFile file, const std::list<Node>& tree);

// In the order of the text, and the outer before the inner.
std::vector<Site> sites_in(CXFile file, const std::list<Node>& tree);

// Waivers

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
