#pragma once

#include "dojo/coach/mutation/gaps.hpp"

namespace dojo {

// One short question. It never changes a verdict.
struct Remark {
  std::string kind{};
  std::string question{};
  Place place{};            // Empty if it is about no one line.
  Difference difference{};  // Empty if no seed shows it.
};

using Remarks = std::vector<Remark>;

// Of the kinds "not-life", "survivor", "unreached" and "idle-test".
Remarks remarks_on(const Gaps& gaps);

// One remark is enough for a line.
void add_for_other_lines(const Remarks& more, Remarks& remarks);

// The place, the question and the seed, with no line feed at the end.
std::string text_of(const Remark& remark);

}  // namespace dojo
