#pragma once

#include <map>
#include <string>
#include <vector>

#include "dojo/compare/measures.hpp"
#include "dojo/render/html.hpp"

namespace dojo {

inline constexpr const char* comparison_title = "One game, several designs";

// The address of each design's book, by its name.
using Books = std::map<std::string, std::string>;

// Conclusions, charts, and the code of any two. There are no measures until they have been made.
Html comparison_content(const std::vector<Design>& designs, const std::vector<Measures>& all,
                        const Books& books = {});

Html pair_content(const Design& left, const Design& right);

}  // namespace dojo
