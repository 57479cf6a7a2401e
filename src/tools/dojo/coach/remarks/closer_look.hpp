#pragma once

#include "dojo/coach/remarks/moment.hpp"

// Remarks that take a build. There are none unless the step's tests pass, and each is remembered.
// With no bench, the answer is only what is remembered.
namespace dojo {

// "behaviour-changed" and "untested-code".
Remarks remarks_on_the_change(const Bench* bench, const Moment& moment);

// "sanitizer".
Remarks remarks_from_sanitizers(const Bench* bench, const Moment& moment);

// None if the tests are ours, or if they would spoil an exercise.
Remarks remarks_on_the_gaps(const Bench* bench, const Moment& moment);
bool may_show_gaps(Writes writes, const Verdict& verdict);

}  // namespace dojo
