#pragma once

#include <string_view>

#include "dojo/workshop/verdict.hpp"

namespace dojo {

// The first error, the line of the learner's own that led to it, and a plain hint if we know one.
Verdict explain_compile_error(std::string_view diagnostics);

Verdict explain_link_error(std::string_view diagnostics);

}  // namespace dojo
