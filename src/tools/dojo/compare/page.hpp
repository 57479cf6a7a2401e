#pragma once

#include <string>
#include <vector>

#include "dojo/compare/measures.hpp"

// Web pages, each one file with no script and nothing to fetch.
namespace dojo::compare {

// Throws Error if this dojo was built without them.
void require_pages();

std::string as_page(const std::vector<Measures>& all);
std::string as_page(const Design& left, const Design& right);

}  // namespace dojo::compare
