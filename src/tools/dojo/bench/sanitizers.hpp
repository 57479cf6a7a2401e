#pragma once

#include "dojo/bench/builder.hpp"

namespace dojo {

// Throws Error, with the remedy, unless the bench finds the line of a planted crash.
void require_located_crashes(const Bench& bench);

// The kind of fault and the program's own line nearest to it, if a sanitizer wrote these errors.
std::optional<Verdict> fault_found_by_sanitizer(const std::string& errors, const Program& program);

}  // namespace dojo
