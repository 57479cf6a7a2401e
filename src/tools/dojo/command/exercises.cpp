#include "dojo/command/request.hpp"
#include "dojo/command/site.hpp"
#include "dojo/command/work.hpp"
#include "dojo/compare/change_request.hpp"
#include "dojo/render/lessons.hpp"
#include "dojo/render/pager.hpp"
#include "dojo/render/reading.hpp"
#include "dojo/session/session.hpp"
#include "dojo/workshop/course.hpp"
#include "dojo/workshop/doctor.hpp"
#include "dojo/workshop/grading.hpp"
#include "dojo/workshop/verify.hpp"
#include "dojo/workshop/walk_through.hpp"
#include "dojo/workshop/watch.hpp"
#include "dojo/workspace/archive.hpp"
#include "dojo/workspace/watching.hpp"
#include "support/json.hpp"

namespace commands {
namespace {

dojo::Course users_course() {
  return dojo::Course{dojo::Workspace::chosen_by_user()};
}

dojo::Exercise chosen(const dojo::Course& course, const std::string& name) {
  if (!name.empty()) {
    return dojo::exercise_named(name);
  }
  if (auto next = course.next_unsolved()) {
    return *std::move(next);
  }
  throw support::Error{"every exercise is done, so name the one that you mean"};
}

void take_over(const dojo::Course& course, const dojo::Exercise& exercise,
               const dojo::WalkThrough& walk, const dojo::Step& move) {
  course.start(exercise);
  course.check(exercise);
  const auto theirs = dojo::only(dojo::code_in(course.workspace().folder_of(exercise.name)),
                                 [](const std::string& file) { return !dojo::is_design(file); });
  const auto entry = dojo::Archive{course.workspace(), exercise.name}.change_code(
      "move", dojo::overlaid(theirs, walk.after(move)));
  const auto verdict = course.check(exercise, fmt::format("taken over from move {}", move.number));
  fmt::print("Your copy is now as ours was after move {}. Your own code is in {}\n\n{}",
             move.number, dojo::shown(entry), describe(verdict));
}

void show_moves(const dojo::WalkThrough& walk, const Request& request) {
  if (request.format == "json") {
    auto moves = nlohmann::ordered_json::array();
    for (const auto& move : walk.steps()) {
      moves.push_back(
          {{"step", move.number}, {"subject", move.title()}, {"reason", move.reason()}});
    }
    print_json(moves);
  } else if (dojo::can_page()) {
    page_through(walk, walk.steps().front());
  } else {
    for (const auto& move : walk.steps()) {
      fmt::print("{}\n", rendered(step_page(walk, move)));
    }
  }
}

}  // namespace

Exit teach(const Request& /*request*/) {
  dojo::teach(users_course());
  return Exit::done;
}

Exit watch(const Request& request) {
  const auto course = users_course();
  if (!dojo::ChangeRequest::is_one(request.name)) {
    dojo::watch(course, chosen(course, request.name));
    return Exit::done;
  }
  const dojo::ChangeRequest change{course.workspace(), request.name};
  change.require_copy();
  dojo::watch_folder(
      change.folder(), [&](const dojo::Code& code) { return change.check(code); },
      [&](const dojo::Verdict& verdict) { return verdict.is_done() ? change.price_list() : ""; });
  return Exit::done;
}

Exit list(const Request& request) {
  const auto course = users_course();
  auto progress = course.progress();
  auto rows = nlohmann::ordered_json::array();
  for (const auto& exercise : course.exercises()) {
    rows.push_back({{"name", exercise.name},
                    {"done", progress[exercise.name].done},
                    {"edit", exercise.edit},
                    {"goal", exercise.goal}});
  }
  fmt::print("{}", request.format == "json" ? support::indented(rows) : course.contents());
  return Exit::done;
}

Exit start(const Request& request) {
  const auto course = users_course();
  const auto exercise = chosen(course, request.name);
  if (course.workspace().has_started(exercise.name)) {
    fmt::print(stderr, "You have started {} already, and your files stay as they are.\n",
               exercise.name);
  }
  course.start(exercise);
  fmt::print("{}", course.briefing(exercise));
  return Exit::done;
}

Exit check(const Request& request) {
  const auto course = users_course();
  const auto name = request.name.empty() ? chosen(course, "").name : request.name;
  auto verdict = check_work(course.workspace(), name);
  verdict = request.survivors ? verdict.revealed() : verdict;
  if (request.format == "json") {
    print_json({{"verdict", label_of(verdict.result)},
                {"done", verdict.is_done()},
                {"summary", verdict.summary},
                {"notes", verdict.notes},
                {"text", plain_text_of(verdict)}});
    return exit_for(verdict);
  }
  if (verdict.is_done() && dojo::ChangeRequest::is_one(name)) {
    fmt::print("{}\n", dojo::ChangeRequest{course.workspace(), name}.price_list());
  }
  fmt::print("{}{}", describe(verdict),
             verdict.spoiler.empty() ? "" : how_to_see_survivors(dojo::exercise_named(name)));
  return exit_for(verdict);
}

Exit hint(const Request& request) {
  const auto course = users_course();
  fmt::print("{}", course.hint(chosen(course, request.name)));
  return Exit::done;
}

Exit solution(const Request& request) {
  const auto course = users_course();
  const auto exercise = chosen(course, request.name);
  if (!request.steps && !request.step) {
    if (request.format == "json") {
      print_json({{"name", exercise.name}, {"text", solution_of(exercise)}});
    } else {
      fmt::print("{}", solution_of(exercise));
    }
    return Exit::done;
  }
  const dojo::WalkThrough walk{exercise};
  if (walk.steps().empty()) {
    throw support::Error{"{0} has no walk-through; 'dojo solution {0}' shows its solution",
                         exercise.name};
  }
  if (request.step) {
    take_over(course, exercise, walk, find_step(walk.steps(), *request.step));
  } else {
    show_moves(walk, request);
  }
  return Exit::done;
}

Exit reset(const Request& request) {
  const auto course = users_course();
  const auto exercise = dojo::exercise_named(request.name);
  fmt::print("{}", request.undo ? course.undo_reset(exercise) : course.reset(exercise));
  return Exit::done;
}

Exit lesson(const Request& request) {
  if (request.folder) {
    const dojo::Site site{*request.folder, {{"Lessons", dojo::lessons_address}}};
    dojo::write_lessons(site);
    fmt::print("Open {} in a browser.\n", (site.folder() / dojo::lessons_address).string());
  } else if (!request.name.empty()) {
    fmt::print("{}", dojo::lesson_named(request.name));
  } else {
    for (const auto& name : dojo::lesson_names()) {
      fmt::print("{:<25}{}\n", name, dojo::title_of_lesson(name));
    }
  }
  return Exit::done;
}

Exit session(const Request& request) {
  run_session(dojo::Workspace::chosen_by_user(), request.constraints, request.folder);
  return Exit::done;
}

Exit doctor(const Request& /*request*/) {
  auto exit = Exit::done;
  for (const auto& [subject, is_well, detail] : dojo::examine(dojo::Workspace::chosen_by_user())) {
    fmt::print("{:<9}{:<11}{}\n", is_well ? "ok" : "PROBLEM", subject, detail);
    exit = is_well ? exit : Exit::bad_input;
  }
  return exit;
}

Exit verify_exercises(const Request& request) {
  const auto exercises = request.name.empty() ? dojo::all_exercises()
                                              : std::vector{dojo::exercise_named(request.name)};
  std::size_t sound = 0;
  for (const auto& exercise : exercises) {
    const auto faults = dojo::faults_in(exercise);
    fmt::print("{:<7}{}\n", faults.empty() ? "ok" : "FAULTY", exercise.name);
    for (const auto& fault : faults) {
      fmt::print("{}\n", fault);
    }
    std::fflush(stdout);
    sound += faults.empty() ? 1U : 0U;
  }
  fmt::print("{} of {} exercises are sound.\n", sound, exercises.size());
  return sound > 0 && sound == exercises.size() ? Exit::done : Exit::not_yet;
}

}  // namespace commands
