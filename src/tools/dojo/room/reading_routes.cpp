#include "dojo/coach/review.hpp"
#include "dojo/history/commits.hpp"
#include "dojo/render/lessons.hpp"
#include "dojo/render/listing.hpp"
#include "dojo/room/limits.hpp"
#include "dojo/room/routes.hpp"

// What a pair may read: its own past, and our solutions.
namespace room {
namespace {

dojo::Html page_of(const dojo::Series& series, const dojo::Step& step, const char* noun) {
  return dojo::html("<h2>{} {}: {}</h2><p>{}</p>{}", noun, step.number, step.title(), step.reason(),
                    each(diffs_of(series, step), dojo::diff_listing));
}

dojo::Review review_at(dojo::Desk& desk) {
  return {desk.bench(), desk.work().name(), desk.journal()};
}

dojo::Html step_page(dojo::Desk& desk, const Call& call) {
  const auto review = review_at(desk);
  const auto& step = find_step(review.steps(), call.text("step"));
  return dojo::html(R"({}<pre tabindex="0"><samp>{}</samp></pre>)", page_of(review, step, "Step"),
                    plain_text_of(review.journal().verdict_of(step.number)));
}

dojo::Html history_page(dojo::Desk& /*desk*/, const Call& call) {
  const auto history = open_series(call.text("kata"), dojo::usual_places());
  return page_of(history, find_step(history.steps(), call.text("step")), "Our step");
}

dojo::Html entry_page(dojo::Desk& desk, const Call& call) {
  return each(dojo::diffs_between(desk.code(), archived_code(desk, call.text("entry"))),
              dojo::diff_listing);
}

dojo::Html solution_page(dojo::Desk& desk, const Call& /*call*/) {
  return dojo::from_markdown(desk.work().solution());
}

dojo::Html patches_page(dojo::Desk& desk, const Call& /*call*/) {
  dojo::Html page;
  for (const auto& design : dojo::our_designs()) {
    for (const auto way : {dojo::Way::inside, dojo::Way::outside}) {
      if (const auto patch = patch_for(desk.work().name(), way, design)) {
        page += dojo::html("<details><summary><b>{}{}</b></summary>{}</details>", design.name,
                           way == dojo::Way::outside ? ", from outside" : "",
                           each(dojo::read_patch(support::read_file(*patch)), dojo::diff_listing));
      }
    }
  }
  return page;
}

Json moves_of(Seat& seat, const Call& call) {
  const auto walk = seat.opened(call.work()).work().walk_through();
  const auto page = [&](const dojo::Step& move) { return page_of(*walk, move, "Move").markup(); };
  return {{"moves", dojo::mapped(walk->steps(), page)}};
}

Json entries_of(Seat& seat, const Call& call) {
  const auto entries = seat.opened(call.work()).archive().entries();
  return {{"entries", dojo::mapped(entries, [](auto& entry) { return entry.filename(); })}};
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
      if (bytes > limits::review_bytes) {
        throw Refusal{413,
                      "this review is too long for the room, but each light still opens its step"};
      }
    }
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

}  // namespace

dojo::Code archived_code(const dojo::Desk& desk, const std::string& entry) {
  for (const auto& folder : desk.archive().entries()) {
    if (folder.filename() == entry) {
      return dojo::overlaid(dojo::only(desk.code(), dojo::is_in_kit), desk.bench().read(folder));
    }
  }
  throw Refusal{404, "there is no such earlier code"};
}

Routes routes_for_reading(Room& room) {
  constexpr auto cost = Allowance::Cost::heavy;
  Routes routes;
  const auto add = [&](const char* route, dojo::Html (*page)(dojo::Desk&, const Call&)) {
    routes[route] = for_a_seat(room, cost, [&room, page](Seat& seat, const Call& call) {
      dojo::Html html;
      in_turn(room, seat, [&] { html = page(seat.opened(call.work()), call); });
      return Json{{"html", html.markup()}};
    });
  };
  add("GET /api/step", step_page);
  add("GET /api/history", history_page);
  add("GET /api/entry", entry_page);
  add("GET /api/solution", solution_page);
  add("GET /api/patches", patches_page);
  routes["GET /api/code"] = for_a_seat(room, cost, [](Seat& seat, const Call& call) {
    const auto review = review_at(seat.opened(call.work()));
    return Json{{"files", review.after(find_step(review.steps(), call.text("step")))}};
  });
  routes["GET /api/moves"] = for_a_seat(room, cost, moves_of);
  routes["GET /api/entries"] = for_a_seat(room, cost, entries_of);
  routes["POST /api/review"] = for_a_seat(
      room, cost, [&room](Seat& seat, const Call& /*call*/) { return review_of(room, seat); });
  return routes;
}

}  // namespace room
