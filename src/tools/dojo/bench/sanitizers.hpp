#pragma once

#include "dojo/bench/bench.hpp"
#include "dojo/bench/builder.hpp"

namespace dojo {

inline constexpr const char* sanitizers = "-fsanitize=address,undefined";

// The sanitizers' option for the program that turns an address into a file and a line.
std::string symbolizer_option(const fs::path& compiler);

// Throws Error, with the remedy, unless the compiler can build a sanitized program that runs.
void require_sanitizers(const Words& compiler);

// Throws Error, with the remedy, unless the bench finds the line of a planted crash.
void require_located_crashes(const Bench& bench);

// The kind of fault and the program's own line nearest to it, if a sanitizer wrote these errors.
std::optional<Verdict> fault_found_by_sanitizer(const std::string& errors, const Program& program);

}  // namespace dojo
