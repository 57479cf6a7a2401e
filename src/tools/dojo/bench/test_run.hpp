#pragma once

#include "dojo/bench/builder.hpp"

namespace dojo {

// Whether each test that ran passed, by its full name.
using Tests = std::map<std::string, bool>;

enum class Reach { unbuilt, unfinished, finished };

// What came of building some code and running its tests.
struct Report {
  Verdict verdict{};
  Reach reach = Reach::finished;
  Tests tests{};
  Words idle{};          // Tests that exist and did not run.
  std::string output{};  // As printed by the tests, or by the compiler if there was an error.
  bool was_cached = false;

  std::size_t passed() const;
};

struct Conditions {
  std::string variant{};  // Reaches the program as $DOJO_VARIANT.
  int seconds = 5;        // Of the processor.
  int megabytes = 512;
  bool may_park = false;  // A test may be disabled or skipped.
  bool is_brief = false;  // The output has GoogleTest's own account of the failures.
};

// Done only if every test that must run ran and passed, which holds for a program with none.
Report run_tests(const Executable& executable, const Conditions& conditions = {});

// The same, but a crash is run again under sanitizers to find its line.
Report try_out(const Executable& executable, const Conditions& conditions = {});

// As text, a test to a line.
std::string text_of(const Tests& tests);
Tests tests_in(const std::string& text);

// Throws Error, with the remedy, unless the bench finds the line of a planted crash.
void require_located_crashes(const Bench& bench);

// The kind of fault and the program's own line nearest to it, if a sanitizer wrote these errors.
std::optional<Verdict> fault_found_by_sanitizer(const std::string& errors, const Program& program);

}  // namespace dojo
