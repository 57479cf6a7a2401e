#include "dojo/bench/record.hpp"
#include "dojo/render/lessons.hpp"
#include "dojo/render/listing.hpp"
#include "dojo/review/overview.hpp"
#include "dojo/room/limits.hpp"
#include "dojo/room/refusal.hpp"
#include "dojo/room/routes.hpp"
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

const Work& work_in(const Call& call) {
  return work_named(call.text("exercise"));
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
  for (const auto& other : {seat.pair().work, all_work().front().name}) {
    name = name.empty() ? other : name;
  }
  name = round.work.empty() ? name : round.work;
  auto state = seat.state(work_named(name));
  state.update({{"exercise", name}, {"round", view_of(round)}});
  return state;
}

Json task_for(const Seat& seat, const Work& work) {
  const auto& all = work.exercise.hints;
  const auto seen = std::min(seat.course().progress()[work.name].hints_seen, all.size());
  auto hints = Json::array();
  for (std::size_t at = 0; at < seen; ++at) {
    hints.push_back(dojo::from_markdown(all[at]).markup());
  }
  return {{"task", dojo::from_markdown(support::read_file(work.task)).markup()},
          {"edit", work.exercise.edit},
          {"hints", hints},
          {"hints_left", all.size() - seen},
          {"has_solution", work.kind == Work::Kind::exercise},
          {"menu", menu()}};
}

const dojo::Exercise& exercise_in(const Call& call) {
  if (work_in(call).kind != Work::Kind::exercise) {
    throw Refusal{404, "only an exercise has hints and a solution"};
  }
  return work_in(call).exercise;
}

Json step_of(const Seat& seat, const Call& call) {
  const dojo::Review review{seat.course().workspace(), work_in(call).name};
  const auto& step = find_step(review.steps(), call.text("step"));
  const auto page = dojo::html(
      R"(<h2>Step {}: {}</h2><p>{}</p>{}<pre tabindex="0"><samp>{}</samp></pre>)", step.number,
      step.title(), step.reason(), each(diffs_of(review, step), dojo::diff_listing),
      plain_text_of(review.save_at(step).judgement.verdict));
  return {{"html", page.markup()}};
}

// Slow work waits in the queue like a save, but apart from the seat's saves.
void in_turn(Room& room, const Seat& seat, const std::function<void()>& job) {
  if (!room.queue().run(~seat.number(), job)) {
    throw Refusal{409, "a newer request from this seat took this one's place"};
  }
}

// A book has a page of every file for every step.
void require_short(const dojo::Desk& desk) {
  std::size_t bytes = 0;
  for (const auto& review : desk.reviews) {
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
    auto desks = dojo::desks_in({seat.course().workspace().root()});
    require_short(desks.front());
    desks.front().name = pair.name;
    const dojo::Site site{room.sites() / pair.pages,
                          {{"Review", "index.html"}, {"Lessons", dojo::lessons_address}}};
    dojo::write_lessons(site);
    write_overview(desks, site);
  });
  return {{"address", fmt::format("/sites/{}/index.html", pair.pages)}};
}

// tar fails if a save changes a file as it is read.
Answer download_of(Room& room, const Seat& seat) {
  support::Outcome tar;
  in_turn(room, seat, [&] {
    tar = support::run({.words = {"tar", "--owner=0", "--group=0", "-czf", "-", "workspace"},
                        .folder = seat.course().workspace().root().parent_path()});
  });
  if (!tar.succeeded()) {
    throw Refusal{503, "the work could not be packed; try again. {}", tar.errors};
  }
  return {"application/gzip", tar.output};
}

}  // namespace

Json menu() {
  auto entries = Json::array();
  for (const auto& work : all_work()) {
    entries.push_back(
        {{"name", work.name}, {"goal", work.goal}, {"is_change", work.kind == Work::Kind::change}});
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
    auto reply = seat.save(work_in(call), edits_in(call), room.queue());
    seat.referee();
    return reply;
  });
  add("GET /api/files", Cost::light, [](Seat& seat, const Call& call) {
    const auto files = seat.files(work_in(call));
    return Json{{"files", files}, {"versions", versions_of(files)}};
  });
  add("GET /api/state", Cost::light,
      [&room](Seat& seat, const Call& call) { return state_of(room, seat, call); });
  add("GET /api/task", Cost::light,
      [](Seat& seat, const Call& call) { return task_for(seat, work_in(call)); });
  add("POST /api/hint", Cost::light, [](Seat& seat, const Call& call) {
    seat.course().hint(exercise_in(call));
    return task_for(seat, work_in(call));
  });
  add("GET /api/solution", Cost::heavy, [](Seat& /*seat*/, const Call& call) {
    return Json{{"html", dojo::from_markdown(solution_of(exercise_in(call))).markup()}};
  });
  add("GET /api/step", Cost::heavy, [&room](Seat& seat, const Call& call) {
    Json step;
    in_turn(room, seat, [&] { step = step_of(seat, call); });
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
