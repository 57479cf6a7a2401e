#include "dojo/history/claims.hpp"

#include <fnmatch.h>

#include "support/progress_line.hpp"

namespace dojo {
namespace {

bool fits_any(const std::string& test, const Words& patterns) {
  return std::ranges::any_of(patterns, [&](const std::string& pattern) {
    return fnmatch(pattern.c_str(), test.c_str(), FNM_NOESCAPE) == 0;
  });
}

Faults faults_of_message(const Step& step, std::span<const Evidence> earlier,
                         const std::string& kata) {
  const auto has_its_subject = [&](const Evidence& old) {
    return old.step.subject == step.subject;
  };
  return broken_among({
      {step.phase().empty(), "its subject names no phase"},
      {step.field("Kata") != Words{kata}, fmt::format("it needs one 'Kata: {}' line", kata)},
      {step.reason().empty(), "its body gives no reason"},
      {std::ranges::any_of(earlier, has_its_subject), "an earlier step has the same subject"},
      {step.is_red() && step.field("Fails").empty(), "a red needs a 'Fails:' line"},
  });
}

Faults faults_of_order(const Step& step, std::span<const Evidence> earlier,
                       const std::string& kata) {
  const auto phase = step.phase();
  const bool follows_a_red = !earlier.empty() && earlier.back().step.is_red();
  return broken_among({
      {phase == "start" && (!earlier.empty() || kata == "life"),
       "only a route's first step is a start"},
      {phase == "green" && !follows_a_red, "a green must follow a red"},
      {follows_a_red && phase != "green" && phase != "revert",
       "only a green or a revert may follow a red"},
  });
}

Faults faults_of_change(const Evidence& now, std::span<const Evidence> earlier) {
  const auto phase = now.step.phase();
  const auto is_restored = [&](const Evidence& old) {
    return !old.step.is_red() && old.code == now.code;
  };
  return broken_among({
      {phase == "green" && now.step.changes_tests, "a green must leave the tests alone"},
      {phase == "test" && now.step.changes_source, "a test step must leave the source alone"},
      {phase == "revert" && std::ranges::none_of(earlier, is_restored),
       "a revert must restore the code of an earlier passing step"},
  });
}

Faults faults_of_outcomes(const Step& step, const Tests& tests) {
  const auto claims = step.is_red() ? step.field("Fails") : Words{};
  Faults faults;
  for (const auto& claim : claims) {
    if (std::ranges::none_of(tests, [&](auto& test) { return fits_any(test.first, {claim}); })) {
      faults.push_back(fmt::format("'Fails: {}' names no test", claim));
    }
  }
  for (const auto& [name, passed] : tests) {
    if (passed == fits_any(name, claims)) {
      faults.push_back(name + (passed ? " is said to fail, but passes" : " fails, undeclared"));
    }
  }
  return faults;
}

Faults faults_of_coverage(const Step& step, const Tests& tests, const Tests& before) {
  const auto is_new = [&](const auto& test) { return !before.contains(test.first); };
  auto faults = broken_among({
      {tests.empty(), "it runs no test"},
      {step.phase() == "test" && std::ranges::none_of(tests, is_new), "it adds no test"},
  });
  const auto dropped = step.phase() == "revert" ? Words{"*"} : step.field("Drops");
  for (const auto& [name, passed] : before) {
    if (!tests.contains(name) && !fits_any(name, dropped)) {
      faults.push_back(fmt::format("it loses {} without a 'Drops:' line", name));
    }
  }
  return faults;
}

std::string_view first_error_in(const std::string& output) {
  const auto lines = support::lines_of(output);
  const auto found = std::ranges::find_if(lines, [](std::string_view line) {
    return support::contains(line, "error") || support::contains(line, "undefined");
  });
  return found == lines.end() ? "" : *found;
}

Faults faults_of_replay(const Evidence& now, std::span<const Evidence> earlier) {
  const auto& output = now.replay.output;
  if (now.replay.reach == Reach::unbuilt) {
    return {fmt::format("it does not build alone: {}", first_error_in(output))};
  }
  if (now.replay.reach == Reach::unfinished) {
    return {output.substr(0, output.find('\n'))};
  }
  const auto idle = mapped(now.replay.idle, [](auto& test) { return test + " did not run"; });
  return idle + faults_of_outcomes(now.step, now.replay.tests) +
         faults_of_coverage(now.step, now.replay.tests,
                            earlier.empty() ? Tests{} : earlier.back().replay.tests);
}

std::vector<Evidence> gather_evidence(const History& series) {
  support::ProgressLine progress{"Replaying", series.commits().size()};
  return mapped_in_parallel(series.commits(), [&](const Step& step) {
    progress.begin(step.subject);
    const auto code = series.code_at(step.commit);
    return Evidence{step, code, replay(code)};
  });
}

Faults faults_of_ending(const History& series, const Evidence& newest) {
  return broken_among({
      {newest.step.is_red(), "the newest step is red"},
      {series.code_at("HEAD") != newest.code, "a merge has changed the code since the newest step"},
  });
}

std::string cited(const Step& step) {
  return fmt::format("{} ({})", step.subject,
                     step.number == 0 ? "commit " + step.commit.substr(0, 8)
                                      : fmt::format("step {}", step.number));
}

}  // namespace

Faults faults_of(const Evidence& now, std::span<const Evidence> earlier, const std::string& kata) {
  return faults_of_message(now.step, earlier, kata) + faults_of_order(now.step, earlier, kata) +
         faults_of_change(now, earlier) + faults_of_replay(now, earlier);
}

bool verify(const History& series, std::ostream& out) {
  const auto errata = remarks_in(series.repository() / "docs/history-errata.md");
  const auto evidence = gather_evidence(series);
  std::size_t excused = 0;
  Faults faults;
  for (auto now = evidence.begin(); now != evidence.end(); ++now) {
    if (errata.contains(now->step.subject)) {
      ++excused;
      continue;
    }
    for (const auto& fault : faults_of(*now, {evidence.begin(), now}, series.name())) {
      faults.push_back(fmt::format("{}: {}", cited(now->step), fault));
    }
  }
  faults = faults + faults_of_ending(series, evidence.back());
  for (const auto& fault : faults) {
    out << support::printable(fault) << '\n';
  }
  const auto cached =
      std::ranges::count_if(evidence, [](const Evidence& each) { return each.replay.was_cached; });
  out << fmt::format("{} in {}: {} replayed ({} from the cache), {} in the errata, {}\n",
                     series.name(), series.repository().string(),
                     support::counted(evidence.size(), "step"), cached, excused,
                     support::counted(faults.size(), "fault"))
      << std::flush;
  return faults.empty();
}

}  // namespace dojo
