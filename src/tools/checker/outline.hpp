#pragma once

#include <list>

#include "checker/report.hpp"
#include "checker/syntax/node.hpp"

namespace calisthenics {

// Measures one of the files that the tree was read from.
Outline outline_of(CXFile file, const std::list<Node>& tree);

// In the order of the text, and the outer before the inner.
std::vector<Site> sites_in(CXFile file, const std::list<Node>& tree);

}  // namespace calisthenics
