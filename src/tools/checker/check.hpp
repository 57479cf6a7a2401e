#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checker/report.hpp"

namespace calisthenics {

struct Request {
  std::vector<std::string> paths{};
  std::string database{};  // A build folder, or empty.
  std::vector<std::string> flags{};
  std::vector<std::string> excluded{};  // Globs.
  std::optional<std::string> since{};   // A git revision.
};

struct Settings {
  Rules rules = nine_rules();
  Thresholds thresholds{};
  bool wants_outline = false;
  bool wants_sites = false;
  bool wants_notes = false;
};

Settings read_settings(const std::string& file);
// Those of the nearest .calisthenics.toml in or above this path, or else the defaults.
Settings settings_near(const std::string& path);

// Throws support::Error for bad input. Code that does not compile is among the report's failures.
Report check(const Request& request, const Settings& settings);

std::string as_text(const Report& report);
std::string as_json(const Report& report);
std::string as_sarif(const Report& report);

// The compiler's message, after its place.
std::string message_of(const Failure& failure);
// For standard error: the files that do not compile, and the waivers that waive nothing.
std::string complaints_in(const Report& report);

std::string explanation_of(const Rules& rules);
std::string list_of_rules();

}  // namespace calisthenics
