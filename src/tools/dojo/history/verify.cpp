

#include "dojo/history/claims.hpp"
#include "support/parallel.hpp"
#include "support/progress_line.hpp"

namespace dojo {
namespace {

std::vector<Evidence> gather_evidence(const History& series) {
  support::ProgressLine progress{"Replaying", series.commits().size()};
  std::vector<Evidence> evidence(series.commits().size());
  support::in_parallel(evidence.size(), [&](std::size_t at) {
    const auto& step = series.commits()[at];
    progress.begin(step.subject);
    const auto code = series.code_at(step.commit);
    evidence[at] = {step, code, replay(code)};
  });
  return evidence;
}

Faults faults_of_ending(const History& series, const Evidence& newest) {
  Faults faults;
  if (newest.step.is_red()) {
    faults.emplace_back("the newest step is red");
  }
  if (series.code_at("HEAD") != newest.code) {
    faults.emplace_back("a merge has changed the code since the newest step");
  }
  return faults;
}

std::string cited(const Step& step) {
  return fmt::format("{} ({})", step.subject,
                     step.number == 0 ? "commit " + step.commit.substr(0, 8)
                                      : fmt::format("step {}", step.number));
}

}  // namespace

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
  std::ranges::copy(faults_of_ending(series, evidence.back()), std::back_inserter(faults));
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
