#include "dojo/coach/remarks/remark.hpp"

namespace dojo {

Remarks remarks_on(const Gaps& gaps) {
  Remarks remarks;
  if (gaps.not_life) {
    const auto* const question =
        "Your game and Life disagree about the middle cell of this seed. Which test would show it?";
    remarks.push_back({"not-life", question, {}, *gaps.not_life});
  }
  Remarks seedless;
  for (const auto& [place, change, difference] : gaps.survivors) {
    const bool has_a_seed = !difference.seed.empty();
    const auto question =
        fmt::format("No test notices if {}. {}", change,
                    has_a_seed ? "What should become of this seed?" : "Does that matter?");
    (has_a_seed ? remarks : seedless).push_back({"survivor", question, place, difference});
  }
  remarks = remarks + seedless;
  for (const auto& [place, function] : gaps.unreached) {
    if (!gaps.unreached.contains({place.file, place.line - 1})) {
      remarks.push_back({"unreached", "No test reaches this code. Is it needed?", place});
    }
  }
  for (const auto& [name, place] : gaps.idle_tests) {
    const auto question = "No change to your code failed an assertion in " + name + ". What would?";
    remarks.push_back({"idle-test", question, place});
  }
  return remarks;
}

void add_for_other_lines(const Remarks& more, Remarks& remarks) {
  for (const auto& remark : more) {
    if (remark.place.file.empty() ||
        std::ranges::count(remarks, remark.place, &Remark::place) == 0) {
      remarks.push_back(remark);
    }
  }
}

std::string text_of(const Remark& remark) {
  const auto& [file, line] = remark.place;
  return (file.empty() ? "" : fmt::format("{}:{}: ", file, line)) + remark.question +
         each(support::lines_of(remark.difference.seed),
              [](auto row) { return fmt::format("\n    {}", row); });
}

}  // namespace dojo
