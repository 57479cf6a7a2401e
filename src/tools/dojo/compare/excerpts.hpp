#pragma once

#include "dojo/compare/design.hpp"
#include "dojo/render/highlight.hpp"

namespace dojo {

inline constexpr const char* types_topic = "the-types";
inline constexpr std::array topics{concerns[0], concerns[1], concerns[2], types_topic};

// Functions or types from one place, each with the comment above it.
struct Excerpt {
  std::string place{};  // A file, and perhaps a class in it.
  std::vector<DiffLine> lines{};
};

// Without [concerns] in a design.toml, the functions are chosen by their names. Throws Error if
// one that it names is not there, or if there is no checker to find them.
std::vector<Excerpt> excerpts_on(const std::string& concern, const Design& design);

// "Counting neighbours" for "counting-neighbours".
std::string title_of(std::string concern);

inline std::string instead_of_excerpts_on(const std::string& concern) {
  return concern == types_topic ? "This design defines no type."
                                : "No function's name suggests this. Name some in a design.toml: "
                                  "see docs/adding-an-approach.md.";
}

}  // namespace dojo
