#pragma once

#include "dojo/bench/checker.hpp"
#include "dojo/render/html.hpp"
#include "dojo/series/diff.hpp"

// Code on a web page. Marks, numbers and removed lines cannot be selected, so a copy is new code.
namespace dojo {

// Each finding stands below its line. `root` leads from the page to the top of the site.
Html listing(const std::vector<DiffLine>& lines, const Findings& findings = {},
             const std::string& root = "");

Html diff_listing(const FileDiff& diff);

// A link to the rule's lesson, where it has one.
Html rule_link(const std::string& rule, const std::string& root);

}  // namespace dojo
