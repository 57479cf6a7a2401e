#include "dojo/bench/cache.hpp"
#include "dojo/bench/test_run.hpp"
#include "dojo/bench/tokens.hpp"
#include "dojo/coach/remarks/moment.hpp"

namespace dojo {
namespace {

Record record_of(const Remarks& remarks) {
  std::string all;
  for (const auto& [kind, question, place, difference] : remarks) {
    all += packed({{"kind", kind},
                   {"question", question},
                   {"file", place.file},
                   {"line", std::to_string(place.line)},
                   {"seed", difference.seed},
                   {"topic", difference.topic}});
  }
  return {{"remarks", all}};
}

Remarks remarks_in(std::string_view text) {
  Remarks remarks;
  while (const auto it = take_record(text)) {
    remarks.push_back({it->at("kind"),
                       it->at("question"),
                       {it->at("file"), std::stoul(it->at("line"))},
                       {it->at("seed"), it->at("topic")}});
  }
  return remarks;
}

// The coach says nothing where it cannot look: `dojo mutate` and `dojo doctor` say why.
Remarks remembered(const Bench* bench, const Words& question, const Code& code,
                   const std::function<Remarks()>& look) {
  const auto key =
      key_for(Words{"remarks, version 1", Toolchain::chosen().identity()} + question, code);
  if (const auto known = recall(key)) {
    return remarks_in(known->at("remarks"));
  }
  if (bench == nullptr) {
    return {};
  }
  try {
    auto remarks = look();
    remember(key, record_of(remarks));
    return remarks;
  } catch (const support::Error&) {
    return {};
  }
}

Trial game_of(const Bench& bench, const Code& code) {
  const auto layout = buildable_with_kit(bench, code);
  return only(code, is_adapter).empty() ? Trial{}
                                        : run_trials({bench, seeds_program(layout)}).at(0);
}

// A green with the tests of the last one is the end of a refactoring that went through red.
Remarks on_behaviour(const Bench& bench, const Moment& moment, const Code& old_code) {
  if (moment.phase != "refactor" && differ(moment.now.code, old_code, is_for_tests)) {
    return {};
  }
  const auto before = game_of(bench, old_code);
  const auto after = shows_a_game(before) ? game_of(bench, moment.now.code) : Trial{};
  const auto difference = after.fates.empty() ? std::nullopt : difference_between(before, after);
  const auto* const question =
      "The tests still pass, but this seed now becomes something else. Did you mean that?";
  return difference ? Remarks{{"behaviour-changed", question, {}, {difference->seed}}} : Remarks{};
}

std::ptrdiff_t lines_like(std::string_view line, const Code& code) {
  std::ptrdiff_t count = 0;
  for (const auto& [file, source] : code) {
    count +=
        std::ranges::count(support::lines_of(source), support::trimmed(line), support::trimmed);
  }
  return count;
}

// Where our tests leave a gap, new code may fall into it. So there it must be called by nothing.
Remarks on_new_code(const Bench& bench, const Moment& moment, const Code& old_code) {
  const auto design = only(moment.now.code, is_design);
  const auto old_design = only(old_code, is_design);
  if (tally_of(design).count(";") <= tally_of(old_design).count(";")) {
    return {};
  }
  const auto tokens = tally_of(moment.now.code);
  for (const auto& [place, function] : unreached_in(bench, moment.now.code)) {
    const auto line = support::lines_of(moment.now.code.at(place.file)).at(place.line - 1);
    if (lines_like(line, design) > lines_like(line, old_design) &&
        (moment.writes != Writes::code || tokens.count(function) == 1)) {
      return {{"untested-code", "No test reaches this new code. Which test needs it?", place}};
    }
  }
  return {};
}

Remarks under_sanitizers(const Bench& bench, const Code& code) {
  for (const auto& program : buildable_with_kit(bench, code).programs()) {
    const auto report = run_tests({bench, program.sanitized()});
    if (const auto fault = fault_found_by_sanitizer(report.output, program);
        fault && !fault->detail.empty()) {
      const auto& summary = report.verdict.summary;
      const auto at = summary.rfind(", at ");
      const auto colon = summary.rfind(':');
      return {
          {"sanitizer",
           fmt::format("The tests pass by luck. Under the sanitizers, {}. What goes wrong here?",
                       summary.substr(0, at)),
           {summary.substr(at + 5, colon - at - 5),
            std::strtoul(&summary[colon + 1], nullptr, 10)}}};
    }
  }
  return {};
}

}  // namespace

Remarks remarks_on_the_change(const Bench* bench, const Moment& moment) {
  const auto& old_code = (moment.last_pass ? *moment.last_pass : moment.before).code;
  if (!moment.now.judgement.verdict.tests_pass() || moment.phase == "revert" ||
      !differ(moment.now.code, old_code, is_design)) {
    return {};
  }
  const Words question{"change", moment.phase, std::to_string(static_cast<int>(moment.writes))};
  return remembered(
      bench, question, overlaid(under("old", old_code), under("new", moment.now.code)), [&] {
        return (moment.last_pass ? on_behaviour(*bench, moment, old_code) : Remarks{}) +
               on_new_code(*bench, moment, old_code);
      });
}

Remarks remarks_from_sanitizers(const Bench* bench, const Moment& moment) {
  const auto look = [&] { return under_sanitizers(*bench, moment.now.code); };
  return moment.now.judgement.verdict.tests_pass()
             ? remembered(bench, {"sanitizers"}, moment.now.code, look)
             : Remarks{};
}

Remarks remarks_on_the_gaps(const Bench* bench, const Moment& moment) {
  const auto look = [&] { return remarks_on(gaps_in(*bench, moment.now.code)); };
  return may_show_gaps(moment.writes, moment.now.judgement.verdict)
             ? remembered(bench, {"gaps"}, moment.now.code, look)
             : Remarks{};
}

bool may_show_gaps(Writes writes, const Verdict& verdict) {
  return writes != Writes::code && verdict.result >= Result::rule_findings;
}

}  // namespace dojo
