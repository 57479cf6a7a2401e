#include "dojo/history/verify.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "dojo/history/claims.hpp"
#include "dojo/history/page.hpp"
#include "dojo/history/progress.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace dojo::history {
namespace {

// The subjects in lines of the form "- `its subject`: what is wrong".
std::set<std::string> errata_of(const Series& series) {
  constexpr std::string_view opening = "- `";
  const auto file = series.repository() / "docs/history-errata.md";
  const auto text = std::filesystem::exists(file) ? support::read_file(file) : "";
  std::set<std::string> subjects;
  for (auto line : support::lines_of(text)) {
    if (line.starts_with(opening)) {
      line.remove_prefix(opening.size());
      subjects.emplace(line.substr(0, line.find('`')));
    }
  }
  return subjects;
}

std::vector<Evidence> gather_evidence(const Series& series, const Compiler& compiler) {
  Progress progress{"Replaying", series.commits().size()};
  std::vector<Evidence> evidence;
  for (const auto& step : series.commits()) {
    progress.begin(step.subject);
    const auto code = series.code_at(step.commit);
    evidence.push_back({step, code, replay(code, compiler)});
  }
  return evidence;
}

Faults faults_of_ending(const Series& series, const Evidence& newest) {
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

bool verify(const Series& series, const Compiler& compiler, std::ostream& out) {
  const auto errata = errata_of(series);
  const auto evidence = gather_evidence(series, compiler);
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
    out << printable(fault) << '\n';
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

}  // namespace dojo::history
