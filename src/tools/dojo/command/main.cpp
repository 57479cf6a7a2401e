#include <memory>
#include <string>

#include "dojo/command/compare.hpp"
#include "dojo/command/exercises.hpp"
#include "dojo/command/history_options.hpp"
#include "dojo/session/session.hpp"
#include "support/command_line.hpp"

namespace {

using support::Exit;

void add_exercise_command(CLI::App& app, Exit& exit, const char* command_name,
                          const char* description, Exit (*action)(const std::string&),
                          const std::string& by_default = "the next unsolved one") {
  const auto name = std::make_shared<std::string>();
  auto& command = *app.add_subcommand(command_name, description);
  command.add_option("NAME", *name, "An exercise; " + by_default + " if left out");
  command.callback([name, action, &exit] { exit = action(*name); });
}

void add_list(CLI::App& app, Exit& exit) {
  const auto format = std::make_shared<std::string>("text");
  auto& command = *app.add_subcommand("list", "List the exercises, and which are done");
  command.add_option("--format", *format, "What to print")->check(CLI::IsMember({"text", "json"}));
  command.callback([format, &exit] { exit = commands::list(*format); });
}

void add_reset(CLI::App& app, Exit& exit) {
  const auto name = std::make_shared<std::string>();
  auto& command = *app.add_subcommand("reset", "Archive your copy of an exercise and start afresh");
  command.add_option("NAME", *name, "An exercise")->required();
  const auto undo = std::make_shared<bool>();
  command.add_flag("--undo", *undo, "Bring back what the last reset archived");
  command.callback([name, undo, &exit] { exit = commands::reset(*name, *undo); });
}

void add_session(CLI::App& app) {
  const auto chosen = std::make_shared<dojo::Constraints>();
  const CLI::Range sensible{1, 3600};
  auto& command = *app.add_subcommand("session", "Work on a blank slate, under constraints");
  command.add_option("--rules", chosen->rules, "Any of the checker's rules, or all-nine")
      ->delimiter(',');
  command
      .add_option_function<int>(
          "--baby-steps",
          [chosen](int seconds) { chosen->baby_steps = std::chrono::seconds{seconds}; },
          "Put the code back to the last green after so many seconds of red")
      ->check(sensible);
  command.add_flag("--tcr", chosen->test_commit_or_revert, "Put back every save that is not green");
  command
      .add_option_function<int>(
          "--minutes", [chosen](int minutes) { chosen->length = std::chrono::minutes{minutes}; },
          "End after so many minutes")
      ->check(sensible);
  command.add_flag("--countdown", chosen->countdown, "Show the time that is left");
  command.callback([chosen] { dojo::run_session(dojo::Workspace::chosen_by_user(), *chosen); });
}

void add_compare(CLI::App& app, Exit& exit) {
  const auto request = std::make_shared<commands::Comparison>();
  auto& command =
      *app.add_subcommand("compare", "Measure several designs of the game, or read two");
  command.footer(R"(Examples:
  dojo compare
  dojo compare double-buffer value-objects
  dojo compare --with my-life --only functional
  dojo compare --format html > comparison.html)");
  auto* pair = command.add_option("DESIGN", request->pair, "Two designs, to read side by side");
  auto* with = command.add_option("--with", request->with, "Add your own solution, as 'yours'")
                   ->type_name("DIR");
  command.add_option("--only", request->only, "Leave out our other designs")
      ->type_name("NAME,NAME")
      ->delimiter(',')
      ->excludes(pair);
  auto* format = command.add_option("--format", request->format, "What to print")
                     ->check(CLI::IsMember({"text", "json", "html"}));
  command
      .add_flag("--verify-changes", request->verify_changes, "Apply, build and test every patch")
      ->excludes(pair, with, format);
  command.callback([request, &exit] { exit = commands::compare(*request); });
}

void define(CLI::App& app, Exit& exit) {
  support::defer_interruptions();
  app.description("Teaches the Game of Life kata. On its own, it opens your next exercise.");
  app.require_subcommand(0, 1);
  add_exercise_command(app, exit, "watch", "Give a verdict on every save", commands::watch);
  add_list(app, exit);
  commands::history::add_to(app, exit);
  add_compare(app, exit);
  add_exercise_command(app, exit, "start", "Copy an exercise into the workspace", commands::start);
  add_exercise_command(app, exit, "check", "Give one verdict on your copy", commands::check);
  add_exercise_command(app, exit, "hint", "Show one more hint", commands::hint);
  add_exercise_command(app, exit, "solution", "Show our solution, explained", commands::solution);
  add_reset(app, exit);
  add_session(app);
  app.add_subcommand("doctor", "Check that this machine is ready")->callback([&exit] {
    exit = commands::doctor();
  });
  add_exercise_command(app, exit, "verify-exercises",
                       "Prove that starts and cheats fail and solutions pass",
                       commands::verify_exercises, "all");
  // Last, or every subcommand would inherit it.
  app.footer(R"(Examples:
  dojo
  dojo check first-light
  dojo hint first-light
  dojo session --rules no-else,no-loops --minutes 45

In a checkout, the ./dojo launcher also has:
  selftest       Build and run all the tests
  build          Build the three programs into build/bin
  setup          Only install the packages
  life           Run patterns
  calisthenics   Check code against the nine rules)");
  app.callback([&app, &exit] {
    if (app.get_subcommands().empty()) {
      exit = commands::teach();
    }
  });
}

}  // namespace

int main(int argc, char** argv) {
  return support::run_command("dojo", argc, argv, define);
}
