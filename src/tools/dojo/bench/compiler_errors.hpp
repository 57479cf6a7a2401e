#pragma once

#include "dojo/bench/verdict.hpp"

// Reads what g++, clang and their linkers print.
namespace dojo {

inline constexpr std::string_view not_defined = "something is declared but not defined";
inline constexpr std::string_view defined_twice = "something is defined twice";

// Such as a full disk, or a compiler that was killed.
bool blames_the_machine(std::string_view diagnostics);

bool has_an_error_at_a_line(std::string_view diagnostics);

// The header in angle brackets that the compiler could not find, if that is why it stopped.
std::string library_missing_in(std::string_view diagnostics);

// Those about the code itself, each with its source line.
Words warnings_in(std::string_view diagnostics);

// Each only once, though a header's come from every file that includes it.
std::string first_few_of(const Words& warnings);

// The first error, the line of the learner's own that led to it, and a plain hint if we know one.
Verdict explain_compile_error(std::string_view diagnostics);

// Nothing unless the code is at fault.
std::optional<Verdict> explain_link_error(std::string_view diagnostics);

}  // namespace dojo
