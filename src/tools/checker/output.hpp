#pragma once

#include <string>

#include "checker/report.hpp"

namespace calisthenics {

std::string as_text(const Report& report);
std::string as_json(const Report& report);
std::string as_sarif(const Report& report);

// The source line, and under it a caret.
std::string excerpt_of(const Finding& finding);

std::string explanation_of(const Rules& rules);
std::string list_of_rules();

}  // namespace calisthenics
