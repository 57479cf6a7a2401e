#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checker/report.hpp"
#include "checker/settings.hpp"

namespace calisthenics {

struct Request {
  std::vector<std::string> paths{};
  std::string database{};  // A build folder, or empty.
  std::vector<std::string> flags{};
  std::vector<std::string> excluded{};  // Globs.
  std::optional<std::string> since{};   // A git revision.
};

// Throws support::Error for bad input. Code that does not compile is among the report's failures.
Report check(const Request& request, const Settings& settings);

}  // namespace calisthenics
