#include "dojo/desk/constraints.hpp"

namespace dojo {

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

bool wants_put_back(const Constraints& constraints, Seconds not_green_for) {
  return constraints.test_commit_or_revert ||
         (constraints.baby_steps && not_green_for >= *constraints.baby_steps);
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

}  // namespace dojo
