#pragma once

#include <optional>
#include <string>

#include "dojo/coach/remarks/remark.hpp"
#include "dojo/series/journal.hpp"
#include "dojo/work/work.hpp"

namespace dojo {

// One of a learner's steps, and those that it is measured against.
struct Moment {
  Moment(const Journal& journal, std::size_t step, Writes writes);

  Writes writes;
  std::string phase;
  Save now;
  Save before;
  Save last_run;                  // Of any test.
  std::optional<Save> last_pass;  // Of all tests.
};

// Whether they differ in more than comments and spacing.
bool differ(const Code& one, const Code& other);

// What can be said of the step without building anything.
Remarks remarks_at_a_glance(const Moment& moment);

}  // namespace dojo
