#pragma once

#include <string>

#include "checker/report.hpp"

namespace calisthenics {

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
