#pragma once

#include "dojo/compare/design.hpp"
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

// An array with an object for each design. What was not measured is null.
std::string as_json(const std::vector<Measures>& all);

// Likewise, with their code by concern.
std::string as_json(const Design& left, const Design& right);

// Two designs' code, concern by concern, in lines of at most so many characters. Where there is no
// room for two columns, one goes below the other.
std::string side_by_side(const Design& left, const Design& right, std::size_t width);

}  // namespace dojo
