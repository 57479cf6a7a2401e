#include "dojo/desk/constraints.hpp"

namespace dojo {
namespace {

fs::path sitting_file(const Workspace& workspace) {
  return workspace.notes() / "unfinished-session";
}

std::string text_for(std::optional<Seconds> time) {
  return time ? std::to_string(time->count()) : "";
}

std::optional<Seconds> time_in(const std::string& text) {
  return text.empty() ? std::nullopt : std::optional{seconds_in(text)};
}

}  // namespace

std::string terms_of(const Constraints& constraints) {
  std::string terms;
  if (!constraints.pair.empty()) {
    terms += fmt::format("Pair: {}\n", constraints.pair);
  }
  if (!constraints.rules.empty()) {
    terms += fmt::format("Rules: {}\n", fmt::join(constraints.rules, ", "));
  }
  if (constraints.baby_steps) {
    terms += fmt::format("Baby steps: code that is red for {} is put back to the last green.\n",
                         clock_face(*constraints.baby_steps));
  }
  if (constraints.test_commit_or_revert) {
    terms += "Test, commit or revert: a save that is not green is put back at once.\n";
  }
  if (constraints.predicts) {
    terms += "Prediction: say red or green before each verdict.\n";
  }
  if (constraints.length) {
    terms += fmt::format("The session ends after {}.\n", clock_face(*constraints.length));
  }
  return terms;
}

Constraints resumed(const Constraints& before, Constraints asked) {
  const auto pair = asked.pair.empty() ? before.pair : asked.pair;
  asked.pair.clear();
  auto constraints = asked == Constraints{} ? before : asked;
  constraints.pair = pair;
  return constraints;
}

std::string countdown_of(const Constraints& constraints, Seconds now,
                         std::optional<Seconds> not_green_since) {
  std::string text;
  if (constraints.countdown && constraints.length) {
    text += fmt::format("{} left. ", clock_face(*constraints.length - now));
  }
  if (constraints.countdown && constraints.baby_steps && not_green_since) {
    const auto left = *not_green_since + *constraints.baby_steps - now;
    text += fmt::format("{} to get to green. ", clock_face(std::max(left, Seconds{0})));
  }
  return text;
}

void require_sensible(const Constraints& constraints) {
  if (constraints.countdown && !constraints.length && !constraints.baby_steps) {
    throw support::Error{"--countdown needs something to count down: --minutes or --baby-steps"};
  }
  if (constraints.rules.empty()) {
    return;
  }
  const Subject nothing{.judged = {{"src/empty.cpp", ""}}, .rules = constraints.rules};
  if (const auto failure = inspect(Bench::trusting(), nothing).failure) {
    throw support::Error{"cannot use those rules: {}", failure->detail.empty()
                                                           ? failure->summary
                                                           : support::trimmed(failure->detail)};
  }
}

std::optional<Sitting> unfinished_sitting(const Workspace& workspace) {
  const auto file = sitting_file(workspace);
  auto fields = record_in(text_if_there(file));
  if (fields.empty()) {
    return std::nullopt;
  }
  if (fields["version"] != "1") {
    throw support::Error{"{} is not in format version 1; update the project", shown(file)};
  }
  const auto rules = support::lines_of(fields["rules"]);
  return Sitting{{.rules = {rules.begin(), rules.end()},
                  .baby_steps = time_in(fields["baby steps"]),
                  .test_commit_or_revert = fields["tcr"] == "true",
                  .length = time_in(fields["length"]),
                  .countdown = fields["countdown"] == "true",
                  .pair = fields["pair"],
                  .predicts = fields["predicts"] == "true"},
                 code_among(fields)};
}

void store_sitting(const Workspace& workspace, const Sitting& sitting) {
  const auto& [rules, baby_steps, tcr, length, countdown, pair, predicts] = sitting.constraints;
  const Record fields{{"version", "1"},
                      {"rules", joined(rules, "\n")},
                      {"baby steps", text_for(baby_steps)},
                      {"tcr", fmt::format("{}", tcr)},
                      {"length", text_for(length)},
                      {"countdown", fmt::format("{}", countdown)},
                      {"pair", pair},
                      {"predicts", fmt::format("{}", predicts)}};
  support::write_file(sitting_file(workspace),
                      packed(overlaid(fields, fields_for(sitting.first_code))));
}

void end_sitting(const Workspace& workspace) {
  fs::remove(sitting_file(workspace));
}

}  // namespace dojo
