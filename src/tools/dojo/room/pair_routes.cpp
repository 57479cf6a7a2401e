#include "dojo/render/lessons.hpp"
#include "dojo/room/limits.hpp"
#include "dojo/room/routes.hpp"
#include "dojo/work/catalogue.hpp"
#include "dojo/work/download.hpp"

// What a pair does to its work.
namespace room {
namespace {

using Cost = Allowance::Cost;

Seat& seat_of(Room& room, const Call& call, Cost cost) {
  for (auto* seat : room.seats(Room::Which::all)) {
    if (const auto pair = seat->pair(); matches(call.token, pair.token)) {
      seat->allowance().spend(cost, Clock::now());
      if (pair.is_removed) {
        throw Refusal{
            401, "the facilitator has removed this seat, and can bring it back with all its work"};
      }
      return *seat;
    }
  }
  throw Refusal{401, "this link opens no seat in this room; join with the room's code"};
}

Edits edits_in(const Call& call) {
  const auto bases = call.fields.value("bases", dojo::Code{});
  const auto files = call.fields.at("files").get<Json::object_t>();
  Edits edits;
  for (const auto& [path, text] : files) {
    edits[path] = {text.is_null() ? std::nullopt : std::optional{text.get<std::string>()},
                   bases.contains(path) ? std::optional{bases.at(path)} : std::nullopt};
  }
  return edits;
}

Json state_of(Room& room, Seat& seat, const Call& call) {
  const auto round = room.round();
  auto name = call.fields.value("exercise", "");
  for (const auto& other : {seat.pair().work, dojo::all_briefs().front().name}) {
    name = name.empty() ? other : name;
  }
  name = round.work.empty() ? name : round.work;
  auto state = seat.state(name);
  state.update({{"exercise", name}, {"round", view_of(round)}, {"url", room.url()}});
  return state;
}

// A session may have begun from the facilitator's folder, which has a task of its own.
Json task_for(const dojo::Desk& desk) {
  const auto& brief = desk.work().brief();
  const auto own = desk.work().folder() / "README.md";
  const auto task = support::read_file(brief.takes_constraints && exists(own) ? own : brief.task);
  const auto hints = dojo::mapped(desk.hints_seen(),
                                  [](auto& hint) { return dojo::from_markdown(hint).markup(); });
  return {{"task", dojo::from_markdown(task).markup()},
          {"edit", brief.edit},
          {"hints", hints},
          {"hints_left", brief.hints.size() - hints.size()},
          {"has_solution", brief.has_solution},
          {"is_change", brief.needs_a_design},
          {"menu", menu()}};
}

// To a step, a move of our solution, an entry of the archive, or else the start.
void go_back(dojo::Desk& desk, const Call& call) {
  if (const auto step = call.number("step")) {
    if (*step < 1 || std::cmp_greater(*step, desk.steps())) {
      throw Refusal{404, "there is no step {}", *step};
    }
    desk.restore(desk.journal().step(static_cast<std::size_t>(*step)).code,
                 fmt::format("restored step {}", *step));
  } else if (const auto move = call.number("move")) {
    const auto walk = desk.work().walk_through();
    desk.take_over(*walk, find_step(walk->steps(), std::to_string(*move)));
  } else if (call.fields.contains("entry")) {
    desk.restore(archived_code(desk, call.text("entry")), "earlier code was brought back");
  } else {
    desk.restore_start(call.fields.value("file", ""));
  }
}

}  // namespace

Json menu() {
  return dojo::mapped(dojo::all_briefs(), [](const auto& work) {
    return Json{{"name", work.name}, {"goal", work.goal}, {"is_change", work.needs_a_design}};
  });
}

Routes::mapped_type for_a_seat(Room& room, Cost cost, SeatAction action) {
  return [&room, cost, act = std::move(action)](const Call& call) {
    return answer_with(act(seat_of(room, call, cost), call));
  };
}

Routes routes_for_pairs(Room& room) {
  Routes routes;
  const auto add = [&](const char* route, Cost cost, SeatAction action) {
    routes[route] = for_a_seat(room, cost, std::move(action));
  };
  routes["POST /api/join"] = [&room](const Call& call) {
    const auto& seat = room.join(call.text("code"), call.text("name"), call.address);
    return answer_with({{"token", seat.pair().token}});
  };
  routes["GET /api/download"] = [&room](const Call& call) {
    return Answer{"application/json", download_of(seat_of(room, call, Cost::heavy).workspace())};
  };
  add("POST /api/save", Cost::heavy, [](Seat& seat, const Call& call) {
    const auto guess = call.fields.value("guess", "");
    if (!guess.empty() && guess != "red" && guess != "green") {
      throw Refusal{400, "a guess is red or green"};
    }
    auto reply = seat.save(call.work(), edits_in(call), call.number("edition"), guess);
    seat.keep_time();
    return reply;
  });
  add("POST /api/draft", Cost::light, [](Seat& seat, const Call& call) {
    return seat.type(call.work(), edits_in(call), call.number("edition"));
  });
  add("POST /api/put-aside", Cost::heavy, [](Seat& seat, const Call& call) {
    seat.put_aside(call.work(), call.fields.at("files"));
    return Json::object();
  });
  add("POST /api/go-back", Cost::heavy, [](Seat& seat, const Call& call) {
    seat.rewrite(call.work(), [&](dojo::Desk& desk) { go_back(desk, call); });
    return Json::object();
  });
  add("GET /api/files", Cost::light,
      [](Seat& seat, const Call& call) { return seat.files(call.work()); });
  add("GET /api/state", Cost::light,
      [&room](Seat& seat, const Call& call) { return state_of(room, seat, call); });
  add("GET /api/task", Cost::light,
      [](Seat& seat, const Call& call) { return task_for(seat.opened(call.work())); });
  add("POST /api/hint", Cost::light, [](Seat& seat, const Call& call) {
    const auto& desk = seat.opened(call.work());
    if (const auto seen = call.number("seen");
        !seen || std::cmp_equal(*seen, desk.hints_seen().size())) {
      desk.reveal_a_hint();
    }
    return task_for(desk);
  });
  add("POST /api/signal", Cost::light, [&room](Seat& seat, const Call& call) {
    const bool had_agreed = seat.pair().agrees;
    const bool agrees = call.fields.value("agrees", had_agreed);
    seat.change([&](Pair& pair) {
      pair.wants_help = call.fields.value("wants_help", pair.wants_help);
      pair.agrees = agrees;
    });
    if (had_agreed && !agrees) {
      room.stop_featuring(seat);
    }
    return seat.row();
  });
  return routes;
}

}  // namespace room
