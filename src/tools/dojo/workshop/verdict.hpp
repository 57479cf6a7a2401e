#pragma once

#include <string>
#include <string_view>

#include "support/error.hpp"

namespace dojo {

enum class Result {
  compile_error,
  failing_test,
  crash,
  time_out,
  endless_output,
  runaway_memory,
  no_tests_ran,
  given_files_changed,
  weak_tests,
  brittle_tests,
  rule_findings,
  rules_unchecked,
  done,
};

struct Verdict {
  Result result = Result::done;
  std::string summary{};
  std::string detail{};

  bool is_done() const { return result == Result::done; }
};

std::string_view label_of(Result result);
support::Exit exit_for(const Verdict& verdict);

// The detail comes first, so that the line which matters is the last on the screen.
std::string describe(const Verdict& verdict);

// The first lines of a text, each cut to a readable width, and a note of how many are left out.
std::string excerpt(std::string_view text, std::size_t most_lines);

}  // namespace dojo
