#pragma once

#include "dojo/series/save.hpp"

namespace dojo {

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
