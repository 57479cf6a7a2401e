#include "dojo/render/highlight.hpp"
#include "dojo/render/listing.hpp"
#include "dojo/room/limits.hpp"
#include "dojo/room/routes.hpp"

// The front of the room: the facilitator's page and the projector's.
namespace room {
namespace {

void require_token(const Call& call, const std::string& secret) {
  if (!matches(call.token, secret)) {
    throw Refusal{call.token.empty() ? 401 : 403,
                  "this link is not this room's; the host printed the right one as it started"};
  }
}

void require_facilitator(const Call& call, const Room& room) {
  if (!call.is_private) {
    throw Refusal{403, "without TLS, the facilitator's link works only on the host's own machine"};
  }
  require_token(call, room.secrets().facilitator);
}

Seat& seat_named_in(Room& room, const Call& call) {
  for (auto* seat : room.seats(Room::Which::all)) {
    if (call.fields.at("seat") == seat->number()) {
      return *seat;
    }
  }
  throw Refusal{404, "there is no such seat"};
}

Json overview_of(Room& room) {
  auto rows = Json::array();
  auto removed = Json::array();
  for (auto* seat : room.seats(Room::Which::all)) {
    if (const auto pair = seat->pair(); pair.is_removed) {
      removed.push_back({{"seat", seat->number()}, {"name", pair.name}});
    } else {
      rows.push_back(seat->row());
    }
  }
  auto comparison = room.comparison().progress();
  const auto page = room.secrets().comparison + "/index.html";
  comparison["address"] = exists(room.sites() / page) ? "/sites/" + page : "";
  const auto before = room.round_before();
  return {{"code", room.secrets().code},
          {"projector", room.secrets().projector},
          {"round", view_of(room.round())},
          {"round_before", before ? view_of(*before) : Json{}},
          {"seats", rows},
          {"removed", removed},
          {"featured", room.featured.load()},
          {"waiting", room.queue().waiting()},
          {"comparison", comparison},
          {"menu", menu()},
          {"url", room.url()}};
}

dojo::Html code_of(Seat& seat, const std::string& work) {
  auto page = dojo::html("<h2>{}</h2>", seat.pair().name);
  for (const auto& [file, text] : seat.opened(work).code()) {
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
              {"url", room.url()},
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

Json compare_seats(Room& room, const std::string& work) {
  std::vector<dojo::Design> designs;
  Comparison::Costs costs;
  dojo::Words left_out;
  for (auto* seat : room.seats()) {
    try {
      costs[seat->pair().name] = seat->costs();
      designs.push_back(seat->design(work));
    } catch (const support::Error&) {
      left_out.push_back(seat->pair().name);
    }
  }
  if (designs.empty()) {
    throw Refusal{409, "no pair has saved a design with an adapter.cpp yet"};
  }
  room.comparison().begin(std::move(designs), costs, room.sites() / room.secrets().comparison);
  return {{"left_out", left_out}};
}

}  // namespace

Routes routes_for_the_front(Room& room) {
  Routes routes;
  const auto add = [&](const char* route, std::function<void(const Call&)> act) {
    routes[route] = [&room, action = std::move(act)](const Call& call) {
      require_facilitator(call, room);
      action(call);
      return answer_with(overview_of(room));
    };
  };
  add("GET /api/room", [](const Call&) {});
  add("POST /api/round", [&room](const Call& call) {
    room.begin(round_asked_for(call.fields), call.number("after"));
  });
  add("POST /api/undo-round", [&room](const Call& call) { room.undo_round(call.number("after")); });
  add("POST /api/clock", [&room](const Call& call) { room.end_at(end_asked_for(call.fields)); });
  add("POST /api/feature", [&room](const Call& call) {
    room.featured = call.fields.at("seat").is_null() ? 0 : seat_named_in(room, call).number();
  });
  add("POST /api/remove", [&room](const Call& call) {
    auto& seat = seat_named_in(room, call);
    seat.change([](Pair& pair) { pair.is_removed = true; });
    room.stop_featuring(seat);
  });
  add("POST /api/bring-back",
      [&room](const Call& call) { room.bring_back(seat_named_in(room, call)); });
  routes["POST /api/link"] = [&room](const Call& call) {
    require_facilitator(call, room);
    return answer_with({{"token", seat_named_in(room, call).pair().token}});
  };
  routes["POST /api/compare"] = [&room](const Call& call) {
    require_facilitator(call, room);
    return answer_with(compare_seats(room, call.fields.value("exercise", "")));
  };
  routes["GET /api/projector"] = [&room](const Call& call) {
    require_token(call, room.secrets().projector);
    return answer_with(screen_of(room));
  };
  return routes;
}

}  // namespace room
