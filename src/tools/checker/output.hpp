#pragma once

#include <string>

#include "checker/report.hpp"

namespace calisthenics {

std::string as_text(const Report& report);
std::string as_json(const Report& report);
std::string as_sarif(const Report& report);

// What GitHub's code scanning needs to follow a finding from one run to the next: a path from the
// root of the file's repository, and a hash for each line that lines added above do not change.
std::string uri_of(const std::string& file);
std::vector<std::string> line_hashes_of(std::string_view source);

// The compiler's message, after its place.
std::string message_of(const Failure& failure);
// For standard error: the files that do not compile, and the waivers that waive nothing.
std::string complaints_in(const Report& report);

std::string explanation_of(const Rules& rules);
std::string list_of_rules();

}  // namespace calisthenics
