#include "dojo/bench/record.hpp"
#include "dojo/coach/overview.hpp"
#include "dojo/render/lessons.hpp"
#include "dojo/render/listing.hpp"
#include "dojo/room/limits.hpp"
#include "dojo/room/refusal.hpp"
#include "dojo/room/routes.hpp"
#include "dojo/work/catalogue.hpp"
#include "support/process.hpp"

namespace room {
namespace {

using Cost = Allowance::Cost;

Seat& seat_of(Room& room, const Call& call, Cost cost) {
  for (auto* seat : room.seats()) {
    if (matches(call.token, seat->pair().token)) {
      seat->allowance().spend(cost, Clock::now());
      return *seat;
    }
  }
  throw Refusal{401, "this token opens no seat; join the room with its code"};
}

Edits edits_in(const Call& call) {
  const auto bases = call.fields.value("bases", dojo::Code{});
  Edits edits;
  for (const auto& [path, text] : call.fields.at("files").get<Json::object_t>()) {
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
  state.update({{"exercise", name}, {"round", view_of(round)}});
  return state;
}

Json task_for(const dojo::Desk& desk) {
  const auto& brief = desk.work().brief();
  auto hints = Json::array();
  for (const auto& hint : desk.hints_seen()) {
    hints.push_back(dojo::from_markdown(hint).markup());
  }
  return {{"task", dojo::from_markdown(support::read_file(brief.task)).markup()},
          {"edit", brief.edit},
          {"hints", hints},
          {"hints_left", brief.hints.size() - hints.size()},
          {"has_solution", brief.has_solution},
          {"menu", menu()}};
}

dojo::Desk& desk_in(Seat& seat, const Call& call) {
  return seat.desk(call.text("exercise"));
}

Json step_of(dojo::Desk& desk, const Call& call) {
  const dojo::Review review{desk.bench(), desk.work().name(), desk.journal()};
  const auto& step = find_step(review.steps(), call.text("step"));
  const auto page = dojo::html(
      R"(<h2>Step {}: {}</h2><p>{}</p>{}<pre tabindex="0"><samp>{}</samp></pre>)", step.number,
      step.title(), step.reason(), each(diffs_of(review, step), dojo::diff_listing),
      plain_text_of(review.journal().verdict_of(step.number)));
  return {{"html", page.markup()}};
}

// Slow work waits in the queue like a save, but apart from the seat's saves.
void in_turn(Room& room, const Seat& seat, const std::function<void()>& job) {
  if (!room.queue().run(~seat.number(), job)) {
    throw Refusal{409, "a newer request from this seat took this one's place"};
  }
}

// A book has a page of every file for every step.
void require_short(const dojo::Learner& learner) {
  std::size_t bytes = 0;
  for (const auto& review : learner.reviews) {
    for (const auto& step : review.steps()) {
      bytes += dojo::packed(review.after(step)).size();
    }
  }
  if (bytes > limits::review_bytes) {
    throw Refusal{413, "this review is too long for the room; download it, and run 'dojo review'"};
  }
}

Json review_of(Room& room, const Seat& seat) {
  const auto pair = seat.pair();
  in_turn(room, seat, [&] {
    auto learners = dojo::learners_in(seat.bench(), {seat.workspace().root()});
    require_short(learners.front());
    learners.front().name = pair.name;
    const dojo::Site site{room.sites() / pair.pages,
                          {{"Review", "index.html"}, {"Lessons", dojo::lessons_address}}};
    dojo::write_lessons(site);
    write_overview(learners, site);
  });
  return {{"address", fmt::format("/sites/{}/index.html", pair.pages)}};
}

// tar fails if a save changes a file as it is read.
Answer download_of(Room& room, const Seat& seat) {
  support::Outcome tar;
  in_turn(room, seat, [&] {
    tar = support::run({.words = {"tar", "--owner=0", "--group=0", "-czf", "-", "workspace"},
                        .folder = seat.workspace().root().parent_path()});
  });
  if (!tar.succeeded()) {
    throw Refusal{503, "the work could not be packed; try again. {}", tar.errors};
  }
  return {"application/gzip", tar.output};
}

}  // namespace

Json menu() {
  auto entries = Json::array();
  for (const auto& work : dojo::all_briefs()) {
    entries.push_back(
        {{"name", work.name}, {"goal", work.goal}, {"is_change", work.needs_a_design}});
  }
  return entries;
}

Routes routes_for_pairs(Room& room) {
  Routes routes;
  const auto add = [&](const char* route, Cost cost, std::function<Json(Seat&, const Call&)> act) {
    routes[route] = [&room, cost, action = std::move(act)](const Call& call) {
      return answer_with(action(seat_of(room, call, cost), call));
    };
  };
  routes["POST /api/join"] = [&room](const Call& call) {
    const auto& seat = room.join(call.text("code"), call.text("name"), call.address);
    return answer_with({{"token", seat.pair().token}});
  };
  routes["GET /api/download"] = [&room](const Call& call) {
    return download_of(room, seat_of(room, call, Cost::heavy));
  };
  add("POST /api/save", Cost::heavy, [&room](Seat& seat, const Call& call) {
    auto reply = seat.save(call.text("exercise"), edits_in(call), room.queue());
    seat.keep_time();
    return reply;
  });
  add("GET /api/files", Cost::light, [](Seat& seat, const Call& call) {
    const auto files = seat.files(call.text("exercise"));
    return Json{{"files", files}, {"versions", versions_of(files)}};
  });
  add("GET /api/state", Cost::light,
      [&room](Seat& seat, const Call& call) { return state_of(room, seat, call); });
  add("GET /api/task", Cost::light,
      [](Seat& seat, const Call& call) { return task_for(desk_in(seat, call)); });
  add("POST /api/hint", Cost::light, [](Seat& seat, const Call& call) {
    desk_in(seat, call).reveal_a_hint();
    return task_for(desk_in(seat, call));
  });
  add("GET /api/solution", Cost::heavy, [](Seat& seat, const Call& call) {
    return Json{{"html", dojo::from_markdown(desk_in(seat, call).work().solution()).markup()}};
  });
  add("GET /api/step", Cost::heavy, [&room](Seat& seat, const Call& call) {
    Json step;
    in_turn(room, seat, [&] { step = step_of(desk_in(seat, call), call); });
    return step;
  });
  add("POST /api/review", Cost::heavy,
      [&room](Seat& seat, const Call& /*call*/) { return review_of(room, seat); });
  add("POST /api/signal", Cost::light, [](Seat& seat, const Call& call) {
    seat.change([&](Pair& pair) {
      pair.wants_help = call.fields.value("wants_help", pair.wants_help);
      pair.agrees = call.fields.value("agrees", pair.agrees);
    });
    return seat.row();
  });
  return routes;
}

}  // namespace room
