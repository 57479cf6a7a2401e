#pragma once

#include <set>
#include <string>
#include <vector>

#include "checker/inspection.hpp"
#include "checker/parsing/flags.hpp"
#include "checker/selection.hpp"
#include "checker/settings.hpp"
#include "checker/waivers.hpp"

namespace calisthenics {

// What one or more translation units showed, with libclang's places.
struct Survey {
  std::set<std::string> covered{};  // The checked files that are part of them.
  std::vector<Failure> failures{};
  std::vector<Finding> findings{};
  std::vector<Finding> notes{};
  std::vector<ClassPart> class_parts{};
  std::vector<Directive> directives{};
  Outlines outlines{};
};

// Parses the implementation files, and then each header that none of them included.
Survey survey(const Selection& selection, const FlagSource& flags, const Settings& settings);

}  // namespace calisthenics
