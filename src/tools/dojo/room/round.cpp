#include "dojo/room/round.hpp"

#include <chrono>

#include "dojo/room/limits.hpp"
#include "dojo/work/catalogue.hpp"

namespace room {
namespace {

int number_in(const Json& request, const char* name, int most) {
  const auto number = request.value(name, Json(0));
  if (!number.is_number_integer() || number < 0 || number > most) {
    throw support::Error{"{} must be a whole number from 0 to {}", name, most};
  }
  return number;
}

}  // namespace

Time time_now() {
  return std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
}

const dojo::Brief& brief_named(const std::string& name) {
  const auto found = std::ranges::find(dojo::all_briefs(), name, &dojo::Brief::name);
  if (found == dojo::all_briefs().end()) {
    throw Refusal{404, "there is no exercise called '{}'", name.substr(0, 60)};
  }
  return *found;
}

dojo::Constraints Round::constraints() const {
  return {.rules = rules,
          .baby_steps = baby_steps == 0 ? std::nullopt : std::optional{dojo::Seconds{baby_steps}},
          .test_commit_or_revert = tcr,
          .predicts = predicts};
}

Round round_asked_for(const Json& request) {
  const std::string name = request.at("exercise");
  Round round{.work = name.empty() ? "" : brief_named(name).name,
              .card = request.value("card", ""),
              .rules = request.value("rules", dojo::Words{}),
              .baby_steps = number_in(request, "baby_steps", 3600),
              .tcr = request.value("tcr", false),
              .carries_on = request.value("carries_on", false),
              .ends = end_asked_for(request),
              .predicts = request.value("predicts", false),
              .seed = request.value("folder", "")};
  if (support::count_characters(round.card) > limits::card_characters) {
    throw support::Error{"a card may have at most {} characters", limits::card_characters};
  }
  if (round.carries_on && !round.seed.empty()) {
    throw support::Error{"a session can keep the last one's code or begin from a folder, not both"};
  }
  if ((name.empty() || !brief_named(name).takes_constraints) &&
      (round.carries_on || !round.seed.empty() || round.constraints() != dojo::Constraints{})) {
    throw support::Error{"only a session takes constraints; an exercise has its own"};
  }
  require_sensible(round.constraints());
  return round;
}

Time end_asked_for(const Json& request) {
  const Time minutes = number_in(request, "minutes", 600);
  return minutes == 0 ? 0 : time_now() + (60 * minutes);
}

Json view_of(const Round& round) {
  return {{"number", round.number},
          {"exercise", round.work},
          {"goal", round.work.empty() || !round.seed.empty() ? "" : brief_named(round.work).goal},
          {"card", round.card},
          {"rules", round.rules},
          {"baby_steps", round.baby_steps},
          {"tcr", round.tcr},
          {"carries_on", round.carries_on},
          {"predicts", round.predicts},
          {"terms", terms_of(round.constraints())},
          {"seconds_left",
           round.ends == 0 ? Json{} : Json(std::max(Time{0}, round.ends - time_now()))}};
}

}  // namespace room
