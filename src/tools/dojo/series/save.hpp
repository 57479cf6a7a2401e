#pragma once

#include <chrono>

#include "dojo/bench/record.hpp"
#include "dojo/bench/stages.hpp"

namespace dojo {

using Seconds = std::chrono::seconds;

// As in "7 min 5 s", which nobody takes for a time of day.
std::string clock_face(Seconds time);

Seconds seconds_in(const std::string& digits);

// One version of a learner's code, and what the bench said of it.
struct Save {
  Code code{};
  Judgement judgement{{Result::no_tests_ran}};
  std::string event{};  // Why the code changed, if not by the learner's edit: "put back", say.
  std::string about{};  // A session's pair and constraints.
  Seconds at{};         // Since the work began.
  std::string guess{};  // "red" or "green", if the pair said which they expected.
};

Record record_of(const Save& save);
Save save_of(Record record);

// A record that holds only what differs, and that record applied. False if it does not fit.
Record edits_between(const Record& before, const Record& after);
bool apply_edits(const Record& edits, Record& record);

// A line that only moves is no change.
std::size_t lines_changed(const Code& before, const Code& after);

struct Meaning {
  const char* phase;
  const char* text;
};

inline constexpr std::array phase_meanings{
    Meaning{"start", "The code as it was at the start."},
    Meaning{"red", "A test fails, or does not compile."},
    Meaning{"progress", "One more test passes, and others still fail."},
    Meaning{"green", "The code makes every test pass."},
    Meaning{"refactor", "The design changes, and the tests still pass."},
    Meaning{"test", "A new test passes at once."},
    Meaning{"test-and-code", "A new test and its code come together, with no red."},
    Meaning{"test-removed", "A test is deleted or disabled."},
    Meaning{"revert", "The code goes back to an earlier step."},
    Meaning{"rerun", "The same code passes its tests again, with another verdict."}};

// What a save is measured against.
struct Past {
  Save before{};
  Tests last_run{};        // At the last step that ran any.
  bool is_first = false;   // Then `before` is the start.
  bool goes_back = false;  // The save's code is the start's, or that of the last step that passed.
};

// The one name of a learner's step. It depends on the tests, and never on the rules.
std::string phase_of(const Save& save, const Past& past);

}  // namespace dojo
