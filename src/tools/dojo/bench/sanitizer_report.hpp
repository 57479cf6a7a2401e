#pragma once

#include <optional>
#include <string>

#include "dojo/bench/builder.hpp"

namespace dojo {

// The kind of fault and the program's own line nearest to it, if a sanitizer wrote these errors.
std::optional<Verdict> fault_found_by_sanitizer(const std::string& errors, const Program& program);

}  // namespace dojo
