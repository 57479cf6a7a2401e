#pragma once

#include <filesystem>
#include <string>

#include "dojo/bench/bench.hpp"

namespace dojo {

inline constexpr const char* sanitizers = "-fsanitize=address,undefined";

// The sanitizers' option for the program that turns an address into a file and a line.
std::string symbolizer_option(const std::filesystem::path& compiler);

// Throws Error, with the remedy, unless the compiler can build a sanitized program that runs.
void require_sanitizers(const Words& compiler);

// Throws Error, with the remedy, unless the bench finds the line of a planted crash.
void require_located_crashes(const Bench& bench);

}  // namespace dojo
