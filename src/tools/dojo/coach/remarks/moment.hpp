#pragma once

#include "dojo/coach/remarks/remark.hpp"
#include "dojo/series/journal.hpp"
#include "dojo/work/work.hpp"

namespace dojo {

// One of a learner's steps, and those that it is measured against.
struct Moment {
  Moment(const Journal& journal, std::size_t step, Writes what_is_written);

  Writes writes;
  std::string phase;
  Save now;
  Save before;
  Save last_run;                  // Of any test.
  std::optional<Save> last_pass;  // Of all tests.
};

// Whether this part of their code differs in more than comments and spacing.
bool differ(const Code& one, const Code& other, bool (*is_in_part)(const std::string& file));

// What can be said of the step without building anything.
Remarks remarks_at_a_glance(const Moment& moment);

// Remarks that take a build. There are none unless the step's tests pass, and each is remembered.
// With no bench, the answer is only what is remembered.

// "behaviour-changed" and "untested-code".
Remarks remarks_on_the_change(const Bench* bench, const Moment& moment);

// "sanitizer".
Remarks remarks_from_sanitizers(const Bench* bench, const Moment& moment);

// None if the tests are ours, or if they would spoil an exercise.
Remarks remarks_on_the_gaps(const Bench* bench, const Moment& moment);
bool may_show_gaps(Writes writes, const Verdict& verdict);

}  // namespace dojo
