#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "checker/directives.hpp"
#include "checker/inspection.hpp"
#include "checker/parsing/unit.hpp"
#include "checker/selection.hpp"
#include "checker/settings.hpp"

namespace calisthenics {

// What one translation unit showed.
struct Survey {
  std::string file{};
  std::optional<CompileError> error{};
  std::set<std::string> covered{};  // The checked files that are part of it.
  Evidence evidence{};
  std::vector<Finding> notes{};
  std::vector<Directive> directives{};
  Outlines outlines{};
};

// Parses the implementation files, and then each header that none of them included.
std::vector<Survey> survey(const Selection& selection, const FlagSource& flags,
                           const Settings& settings);

}  // namespace calisthenics
