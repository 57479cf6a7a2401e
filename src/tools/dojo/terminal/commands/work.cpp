#include <nlohmann/json.hpp>

#include <csignal>

#include "dojo/coach/questions.hpp"
#include "dojo/terminal/commands/commands.hpp"
#include "dojo/terminal/watch.hpp"
#include "dojo/work/catalogue.hpp"
#include "dojo/work/change_request.hpp"
#include "dojo/work/exercise/exercise.hpp"
#include "support/file_lock.hpp"
#include "support/json.hpp"

// The commands with which a learner begins some work, and has it judged.
namespace dojo::commands {

Desk desk_for(std::unique_ptr<Work> work) {
  auto bench = bench_for(work->folder());
  return {std::move(work), std::move(bench)};
}

Desk desk_named(const std::string& name) {
  const auto workspace = Workspace::chosen_by_user();
  const auto chosen =
      name.empty() ? Course{workspace, bench_for(workspace.root())}.next_unsolved() : name;
  if (!chosen) {
    throw support::Error{"every exercise is done, so name the one that you mean"};
  }
  return desk_for(work_at(workspace, *chosen));
}

void teach(const NoOptions& /*options*/) {
  dojo::teach(Workspace::chosen_by_user());
}

void list(const WorkOptions& options) {
  const auto workspace = Workspace::chosen_by_user();
  const Course course{workspace, bench_for(workspace.root())};
  auto standings = course.standings();
  auto rows = nlohmann::ordered_json::array();
  for (const auto& exercise : all_exercises()) {
    rows.push_back({{"name", exercise.name},
                    {"done", standings[exercise.name].done},
                    {"edit", exercise.edit},
                    {"goal", exercise.goal}});
  }
  fmt::print("{}", options.format == "json" ? support::indented(rows) : course.contents());
}

void start(const WorkOptions& options) {
  auto desk = desk_named(options.name);
  if (desk.work().is_started()) {
    fmt::print(stderr, "You have started {} already, and your files stay as they are.\n",
               desk.work().name());
  }
  desk.start();
  fmt::print("{}", desk.work().briefing());
}

void watch(const WorkOptions& options) {
  auto desk = desk_named(options.name);
  dojo::watch(desk);
}

Exit check(const WorkOptions& options) {
  auto desk = desk_named(options.name);
  auto verdict = desk.check();
  verdict = options.survivors ? verdict.revealed() : verdict;
  if (options.format == "json") {
    const nlohmann::ordered_json json{
        {"verdict", label_of(verdict.result)}, {"done", verdict.is_done()},
        {"summary", verdict.summary},          {"notes", verdict.notes},
        {"printed", verdict.printed},          {"text", plain_text_of(verdict)}};
    fmt::print("{}", support::indented(json));
  } else {
    fmt::print("{}{}", describe(verdict), how_to_see_survivors(desk, verdict));
  }
  return exit_for(verdict);
}

void reset(const WorkOptions& options) {
  auto desk = desk_named(options.name);
  const auto& name = desk.work().name();
  if (options.undo) {
    fmt::print("Your work on {} is back. What was there instead is in {}\n", name,
               shown(desk.undo_reset().entry));
  } else if (!desk.work().is_started()) {
    fmt::print("You have not started {}, so there is nothing to reset.\n", name);
  } else if (!options.file.empty()) {
    fmt::print("{} is back at its start. Your work is in {}\n", options.file,
               shown(desk.restore_start(options.file).entry));
  } else if (const auto entry = desk.reset()) {
    fmt::print("{0} is back at its start. Your work is in {1}\n'{2} {0} --undo' brings it back.\n",
               name, shown(*entry), support::as_typed("dojo reset"));
  } else {
    fmt::print("{} is at its start already.\n", name);
  }
}

void session(const SessionOptions& options) {
  require_sensible(options.constraints);
  const auto workspace = Workspace::chosen_by_user();
  const support::FileLock lock{workspace.notes() / "session.lock",
                               support::FileLock::IfTaken::give_up};
  if (lock.was_taken()) {
    throw support::Error{
        "a session is already running in {}. End it, or set DOJO_WORKSPACE to another folder.",
        shown(workspace.root())};
  }
  auto desk = desk_named("session");
  if (!options.from && desk.resume(options.constraints)) {
    fmt::print("Resuming the session that was not ended.\n");
  } else if (const auto entry = desk.begin({.seed = options.from, .carries_on = !options.from},
                                           options.constraints)) {
    fmt::print("The code that was in the session is archived in {}\n", shown(*entry));
  }
  try {
    dojo::watch(desk, "end the session and archive the code");
  } catch (const support::Interrupted& interrupted) {
    if (interrupted.signal() == SIGHUP) {
      throw;
    }
    fmt::print("\nInterrupted.\n");
  }
  const auto entry = desk.finish();
  fmt::print("\n{}\nYour code is archived in {}\n'{}' shows every step.\n",
             summary_of(desk.journal()), shown(entry), support::as_typed("dojo review session"));
}

Exit change(const ChangeOptions& options) {
  auto desk = desk_named(change_named(options.name).name);
  if (const auto entry = desk.begin({.design = options.design})) {
    fmt::print("Your earlier attempt is archived in {}\n", shown(*entry));
  }
  const auto verdict = desk.check();
  fmt::print("{}{}", describe(verdict), verdict.is_done() ? "" : '\n' + desk.work().briefing());
  return verdict.summary == not_life ? Exit::not_yet : Exit::done;
}

}  // namespace dojo::commands
