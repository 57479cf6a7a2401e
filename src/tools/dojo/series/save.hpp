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

}  // namespace dojo
