#include "dojo/room/views.hpp"

namespace room {

Json view_of(const dojo::Verdict& verdict) {
  return {{"verdict", label_of(verdict.result)},
          {"done", verdict.is_done()},
          {"summary", verdict.summary},
          {"text", plain_text_of(verdict)},
          {"spoiler", verdict.spoiler}};
}

Json last_verdict_in(const dojo::Sight& sight) {
  if (!sight.taken_away) {
    return sight.verdict ? view_of(*sight.verdict) : Json{};
  }
  auto last = view_of(*sight.taken_away);
  last["verdict"] = "put back";
  last["summary"] =
      fmt::format("the code is {}. The light before keeps what you wrote", sight.put_back_to);
  return last;
}

Json view_of(const dojo::Remarks& remarks) {
  return dojo::mapped(remarks, [](const dojo::Remark& it) {
    return Json{{"path", it.place.file},
                {"line", it.place.line},
                {"question", it.question},
                {"seed", it.difference.seed}};
  });
}

Json themes_of(const dojo::Remarks& remarks) {
  std::set<std::string> themes;
  for (const auto& [kind, question, place, difference] : remarks) {
    themes.insert(difference.topic.empty() ? kind : kind + ": " + difference.topic);
  }
  return themes;
}

// A pair that gets rid of a finding is not stuck on the rules, and one that gets to green is not
// being put back.
Json view_of(const dojo::Sight& sight) {
  auto phases = Json::array();
  std::optional<dojo::Light> stuck_since;
  int put_backs = 0;
  auto guesses = Json::object();
  for (const auto& light : sight.lights) {
    phases.push_back(light.phase);
    if (!light.guess.empty()) {
      guesses[std::to_string(phases.size())] = {{"guess", light.guess},
                                                {"is_a_surprise", light.is_a_surprise()}};
    }
    if (light.result == dojo::Result::done) {
      stuck_since.reset();
    } else if (light.result == dojo::Result::rule_findings &&
               (!stuck_since || light.findings < stuck_since->findings)) {
      stuck_since = light;
    }
    if (light.title == dojo::put_back_event) {
      ++put_backs;
    } else if (light.result == dojo::Result::done) {
      put_backs = 0;
    }
  }
  return {{"lights", phases},
          {"guesses", guesses},
          {"seconds_red", sight.red_for ? Json(sight.red_for->count()) : Json{}},
          {"seconds_on_rules", stuck_since ? (sight.now - stuck_since->at).count() : 0},
          {"put_backs", put_backs}};
}

}  // namespace room
