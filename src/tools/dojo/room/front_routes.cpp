#include "dojo/bench/stages.hpp"
#include "dojo/render/highlight.hpp"
#include "dojo/render/listing.hpp"
#include "dojo/room/refusal.hpp"
#include "dojo/room/routes.hpp"

// The front of the room: the facilitator's page and the projector's.
namespace room {
namespace {

void require_token(const Call& call, const std::string& secret) {
  if (!matches(call.token, secret)) {
    throw Refusal{call.token.empty() ? 401 : 403, "this needs the link that 'dojo host' printed"};
  }
}

Seat& seat_named_in(Room& room, const Call& call) {
  for (auto* seat : room.seats()) {
    if (call.fields.at("seat") == seat->number()) {
      return *seat;
    }
  }
  throw Refusal{404, "there is no such seat"};
}

Json overview_of(Room& room) {
  auto rows = Json::array();
  for (auto* seat : room.seats()) {
    rows.push_back(seat->row());
    rows.back()["token"] = seat->pair().token;
  }
  auto comparison = room.comparison().progress();
  comparison["address"] = fmt::format("/sites/{}/index.html", room.secrets().comparison);
  return {{"code", room.secrets().code},      {"projector", room.secrets().projector},
          {"round", view_of(room.round())},   {"seats", rows},
          {"featured", room.featured.load()}, {"waiting", room.queue().waiting()},
          {"comparison", comparison},         {"menu", menu()}};
}

dojo::Html code_of(Seat& seat, const std::string& work) {
  auto page = dojo::html("<h2>{}</h2>", seat.pair().name);
  for (const auto& [file, text] : seat.files(work)) {
    const bool is_shown = dojo::is_design(file) || dojo::is_stage(file);
    page += is_shown ? dojo::html("<details{}><summary><b>{}</b></summary>{}</details>",
                                  dojo::is_design(file) ? " open" : "", file,
                                  dojo::listing(dojo::unchanged_lines_of(text)))
                     : dojo::Html{};
  }
  return page;
}

Json screen_of(Room& room) {
  Json screen{{"code", room.secrets().code},
              {"round", view_of(room.round())},
              {"seats", Json::array()},
              {"shown", ""}};
  for (auto* seat : room.seats()) {
    const auto row = seat->row();
    screen["seats"].push_back({{"name", row.at("name")}, {"lights", row.at("lights")}});
    const std::string work = row.at("exercise");
    if (seat->number() == room.featured && row.at("agrees") && !work.empty()) {
      screen["shown"] = code_of(*seat, work).markup();
    }
  }
  return screen;
}

Json compare_seats(Room& room) {
  std::vector<dojo::Design> designs;
  dojo::Words left_out;
  for (auto* seat : room.seats()) {
    const auto pair = seat->pair();
    try {
      const auto& work = brief_named(pair.work);
      const auto folder = seat->workspace().folder_of(work.name);
      designs.push_back(dojo::design_in(seat->bench(), folder, pair.name));
      designs.back().summary = "Their " + work.name;
    } catch (const support::Error&) {
      left_out.push_back(pair.name);
    }
  }
  if (designs.empty()) {
    throw Refusal{409, "no pair has saved a design with an adapter.cpp yet"};
  }
  room.comparison().begin(std::move(designs), room.sites() / room.secrets().comparison);
  return {{"left_out", left_out}};
}

}  // namespace

Routes routes_for_the_front(Room& room) {
  Routes routes;
  const auto add = [&](const char* route, std::function<void(const Call&)> act) {
    routes[route] = [&room, action = std::move(act)](const Call& call) {
      require_token(call, room.secrets().facilitator);
      action(call);
      return answer_with(overview_of(room));
    };
  };
  add("GET /api/room", [](const Call&) {});
  add("POST /api/round", [&room](const Call& call) { room.begin(round_asked_for(call.fields)); });
  add("POST /api/clock", [&room](const Call& call) { room.end_at(end_asked_for(call.fields)); });
  add("POST /api/feature", [&room](const Call& call) {
    room.featured = call.fields.at("seat").is_null() ? 0 : seat_named_in(room, call).number();
  });
  add("POST /api/remove", [&room](const Call& call) {
    seat_named_in(room, call).change([](Pair& pair) { pair.is_removed = true; });
  });
  routes["POST /api/compare"] = [&room](const Call& call) {
    require_token(call, room.secrets().facilitator);
    return answer_with(compare_seats(room));
  };
  routes["GET /api/projector"] = [&room](const Call& call) {
    require_token(call, room.secrets().projector);
    return answer_with(screen_of(room));
  };
  return routes;
}

}  // namespace room
