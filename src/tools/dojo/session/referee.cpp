#include "dojo/session/referee.hpp"

#include <fmt/ranges.h>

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
  if (constraints.length) {
    terms += fmt::format("The session ends after {}.\n", clock_face(*constraints.length));
  }
  return terms;
}

void Referee::saw(Seconds now, const Verdict& verdict) {
  if (verdict.is_done()) {
    moments_.push_back({now, Light::green, verdict.summary});
    red_since_.reset();
    return;
  }
  moments_.push_back(
      {now, Light::red, fmt::format("{}: {}", label_of(verdict.result), verdict.summary)});
  red_since_ = red_since_.value_or(now);
}

void Referee::saw_put_back(Seconds now, const std::string& note) {
  moments_.push_back({now, Light::put_back, note});
  red_since_.reset();
}

bool Referee::wants_put_back(Seconds now) const {
  const auto& limit = constraints_.baby_steps;
  return red_since_ &&
         (constraints_.test_commit_or_revert || (limit && now - *red_since_ >= *limit));
}

bool Referee::is_over(Seconds now) const {
  return constraints_.length && now >= *constraints_.length;
}

std::string Referee::countdown(Seconds now) const {
  std::string text;
  if (constraints_.countdown && constraints_.length) {
    text += fmt::format("{} left. ", clock_face(*constraints_.length - now));
  }
  if (constraints_.countdown && constraints_.baby_steps && red_since_) {
    text += fmt::format("{} to get to green. ",
                        clock_face(*red_since_ + *constraints_.baby_steps - now));
  }
  return text;
}

}  // namespace dojo
