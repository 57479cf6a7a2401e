#include "dojo/command/exercises.hpp"

#include <nlohmann/json.hpp>

#include "dojo/workshop/course.hpp"
#include "dojo/workshop/doctor.hpp"
#include "dojo/workshop/verify.hpp"
#include "dojo/workshop/watch.hpp"
#include "support/keyboard.hpp"

namespace commands {
namespace {

using support::Exit;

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

}  // namespace

Exit teach() {
  const auto course = users_course();
  const auto exercise = course.next_unsolved();
  if (!exercise) {
    fmt::print("Every exercise is done. 'dojo session' gives you a blank slate.\n");
    return Exit::done;
  }
  if (support::is_interactive()) {
    dojo::watch(course, *exercise);
    return Exit::done;
  }
  course.workspace().start(*exercise);
  fmt::print("{}\n{}", course.briefing(*exercise), describe(course.check(*exercise)));
  return Exit::done;
}

Exit watch(const std::string& name) {
  const auto course = users_course();
  dojo::watch(course, chosen(course, name));
  return Exit::done;
}

Exit list(const std::string& format) {
  const auto course = users_course();
  auto progress = course.progress();
  auto rows = nlohmann::ordered_json::array();
  for (const auto& exercise : course.exercises()) {
    rows.push_back({{"name", exercise.name},
                    {"done", progress[exercise.name].done},
                    {"edit", exercise.edit},
                    {"goal", exercise.goal}});
  }
  fmt::print("{}", format == "json" ? rows.dump(2) + '\n' : course.contents());
  return Exit::done;
}

Exit start(const std::string& name) {
  const auto course = users_course();
  const auto exercise = chosen(course, name);
  if (course.workspace().has_started(exercise)) {
    fmt::print(stderr, "You have started {} already, and your files stay as they are.\n",
               exercise.name);
  }
  course.workspace().start(exercise);
  fmt::print("{}", course.briefing(exercise));
  return Exit::done;
}

Exit check(const std::string& name) {
  const auto course = users_course();
  const auto verdict = course.check(chosen(course, name));
  fmt::print("{}", describe(verdict));
  return exit_for(verdict);
}

Exit hint(const std::string& name) {
  const auto course = users_course();
  fmt::print("{}", course.hint(chosen(course, name)));
  return Exit::done;
}

Exit solution(const std::string& name) {
  fmt::print("{}", dojo::solution_of(chosen(users_course(), name)));
  return Exit::done;
}

Exit reset(const std::string& name, bool undo) {
  const auto course = users_course();
  const auto exercise = dojo::exercise_named(name);
  fmt::print("{}", undo ? course.undo_reset(exercise) : course.reset(exercise));
  return Exit::done;
}

Exit doctor() {
  auto exit = Exit::done;
  for (const auto& [subject, is_well, detail] : dojo::examine(dojo::Workspace::chosen_by_user())) {
    fmt::print("{:<9}{:<11}{}\n", is_well ? "ok" : "PROBLEM", subject, detail);
    exit = is_well ? exit : Exit::bad_input;
  }
  return exit;
}

Exit verify_exercises(const std::string& name) {
  const auto exercises =
      name.empty() ? dojo::all_exercises() : std::vector{dojo::exercise_named(name)};
  std::size_t sound = 0;
  for (const auto& exercise : exercises) {
    const auto faults = dojo::faults_in(exercise);
    fmt::print("{:<7}{}\n", faults.empty() ? "ok" : "FAULTY", exercise.name);
    for (const auto& fault : faults) {
      fmt::print("{}\n", fault);
    }
    std::fflush(stdout);
    sound += faults.empty() ? 1 : 0;
  }
  fmt::print("{} of {} exercises are sound.\n", sound, exercises.size());
  return sound > 0 && sound == exercises.size() ? Exit::done : Exit::not_yet;
}

}  // namespace commands
