#pragma once

#include "dojo/bench/basics.hpp"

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

// What the bench says of the code. A fault of the machine is no verdict: it is thrown as an Error.
struct Verdict {
  Result result = Result::done;
  std::string summary{};
  std::string detail{};
  std::string warnings{};  // The compiler's.
  Words notes{};           // A coach's questions about code that passes.
  std::string spoiler{};   // Shown only to a learner who asks.
  std::string printed{};   // By the tests.

  bool is_done() const { return result == Result::done; }
  bool tests_pass() const { return result > Result::no_tests_ran; }
  Verdict revealed() const {
    return {result, summary, detail + spoiler, warnings, notes, "", printed};
  }
};

std::string_view label_of(Result result);
Result result_labelled(std::string_view label);
support::Exit exit_for(const Verdict& verdict);

// The detail comes first, so that the line which matters is the last on the screen.
std::string describe(const Verdict& verdict);

// The same without colour.
std::string plain_text_of(const Verdict& verdict);

// The first lines of a text, each cut to a readable width, and a note of how many are left out.
std::string excerpt(std::string_view text, std::size_t most_lines);

}  // namespace dojo
