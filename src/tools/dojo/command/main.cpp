#include <memory>
#include <string>

#include "dojo/command/request.hpp"
#include "support/command_line.hpp"

// Only this file includes CLI11, because each one that does takes seconds to compile.
namespace {

using commands::Request;
using support::Exit;

class Commands {
 public:
  explicit Commands(Exit& exit) : exit_{&exit} {}

  CLI::App& add(CLI::App& parent, const char* name, const char* description,
                Exit (*act)(const Request&)) const {
    return when_alone(*parent.add_subcommand(name, description), act);
  }

  CLI::App& when_alone(CLI::App& command, Exit (*act)(const Request&)) const {
    return *command.callback([&command, act, request = request_, exit = exit_] {
      if (command.get_subcommands().empty()) {
        *exit = act(*request);
      }
    });
  }

  CLI::App& add_for_exercise(CLI::App& parent, const char* name, const char* description,
                             Exit (*act)(const Request&)) const {
    auto& command = add(parent, name, description, act);
    command.add_option("NAME", request_->name, "An exercise; the next unsolved one if left out");
    return command;
  }

  CLI::Option* add_format(CLI::App& command,
                          const std::vector<std::string>& formats = {"text", "json"}) const {
    return command.add_option("--format", request_->format, "What to print")
        ->check(CLI::IsMember(formats));
  }

  CLI::Option* add_folder(CLI::App& command, const char* name, const char* description) const {
    const auto set = [request = request_](const std::string& folder) { request->folder = folder; };
    return command.add_option_function<std::string>(name, set, description)->type_name("DIR");
  }

  Request& request() const { return *request_; }

 private:
  std::shared_ptr<Request> request_ = std::make_shared<Request>();
  Exit* exit_;
};

void add_exercises(CLI::App& app, const Commands& all) {
  auto& request = all.request();
  all.add_for_exercise(app, "watch", "Give a verdict on every save", commands::watch);
  all.add_format(all.add(app, "list", "List the exercises, and which are done", commands::list));
  all.add_for_exercise(app, "start", "Copy an exercise into the workspace", commands::start);
  auto& check =
      all.add_for_exercise(app, "check", "Give one verdict on your copy", commands::check);
  all.add_format(check);
  check.add_flag("--survivors", request.survivors, "Name the wrong implementations that survive");
  all.add_for_exercise(app, "hint", "Show one more hint", commands::hint);

  auto& solution =
      all.add_for_exercise(app, "solution", "Show our solution, explained", commands::solution);
  auto* const steps = solution.add_flag("--steps", request.steps, "Walk there in small moves");
  solution.add_option("--from", request.step, "Archive your code, and take over after this move")
      ->type_name("MOVE")
      ->excludes(steps, all.add_format(solution));

  auto& reset =
      all.add(app, "reset", "Archive your copy of an exercise and start afresh", commands::reset);
  reset.add_option("NAME", request.name, "An exercise")->required();
  reset.add_flag("--undo", request.undo, "Bring back what the last reset archived");

  auto& lesson = all.add(app, "lesson", "Read the idea behind an exercise", commands::lesson);
  lesson.add_option("NAME", request.name, "A lesson; they are listed if it is left out");
  all.add_folder(lesson, "--export", "Write them all as web pages, to project or to print");
}

void add_session(CLI::App& app, const Commands& all) {
  auto& chosen = all.request().constraints;
  const CLI::Range sensible{1, 3600};
  auto& command =
      all.add(app, "session", "Work on a blank slate, under constraints", commands::session);
  command.add_option("--rules", chosen.rules, "Any of the checker's rules, or all-nine")
      ->delimiter(',');
  command
      .add_option_function<int>(
          "--baby-steps",
          [&chosen](int seconds) { chosen.baby_steps = std::chrono::seconds{seconds}; },
          "Put the code back to the last green after so many seconds of red")
      ->check(sensible);
  command.add_flag("--tcr", chosen.test_commit_or_revert, "Put back every save that is not green");
  command
      .add_option_function<int>(
          "--minutes", [&chosen](int minutes) { chosen.length = std::chrono::minutes{minutes}; },
          "End after so many minutes")
      ->check(sensible);
  command.add_flag("--countdown", chosen.countdown, "Show the time that is left");
  command.add_option("--pair", chosen.pair, "Who is working, for the review")->type_name("NAME");
  all.add_folder(command, "--from", "Begin with a copy of these files");
}

void add_review(CLI::App& app, const Commands& all) {
  auto& request = all.request();
  auto& command = all.add(app, "review", "Look back at your own steps", commands::review);
  command.footer(R"(Examples:
  dojo review
  dojo review session --export review
  dojo review first-light --restore 3
  dojo review room/* --export review)");
  command.add_option("NAME", request.words,
                     "An exercise or 'session'; or folders that are workspaces");
  auto* const format = all.add_format(command);
  auto* const folder =
      all.add_folder(command, "--export", "Write a book of web pages")->excludes(format);
  command.add_option("--step", request.step, "Begin at this step")->type_name("STEP");
  command
      .add_option("--restore", request.restore, "Go back to this step; your present code is kept")
      ->type_name("STEP")
      ->excludes(format, folder);
  command.add_flag("--no-pager", request.no_pager, "Print, even in a terminal");
}

void add_history(CLI::App& app, const Commands& all) {
  auto& request = all.request();
  auto& history = all.add(app, "history", "Read, resume and prove the test-driven history",
                          commands::list_history);
  history.require_subcommand(0, 1);
  constexpr const char* kata_help = "The series: life (the default), or a route's name";
  auto* const kata = history.add_option("--kata", request.kata, kata_help);
  const auto add = [&](const char* name, const char* help,
                       Exit (*act)(const Request&)) -> CLI::App& {
    auto& command = all.add(history, name, help, act);
    command.add_option("--kata", request.kata, kata_help);
    return command;
  };
  const auto step_of = [&](CLI::App& command) {
    return command.add_option("STEP", request.words, "A step's number, or words of its subject");
  };
  history.footer(R"(Examples:
  dojo history show 4
  dojo history show lone cell dies
  dojo history start 4
  dojo history next
  dojo history export build/book
  dojo history verify --all)");
  add("list", "List the chapters and their steps", commands::list_history);
  auto& show = add("show", "Show a step; in a terminal, page on from it", commands::show_step);
  step_of(show);
  show.add_flag("--no-pager", request.no_pager, "Print the one step, even in a terminal");
  auto& start =
      add("start", "Copy a step into the workspace, to carry on from it", commands::start_step);
  step_of(start)->required();
  start.add_flag("--ours", request.ours, "Archive your copy of this step, and take our code");
  step_of(add("check", "Test your copy of a step; once it passes, see what we did next",
              commands::check_step));
  step_of(
      add("watch", "Give a verdict on every save in your copy of a step", commands::watch_step));
  step_of(add("next", "Keep your code, and get our next test", commands::next_step));
  auto& exporting = add("export", "Write the books, the comparison and the lessons as web pages",
                        commands::export_history);
  all.add_folder(exporting, "DIR", "A new or empty folder, or an earlier export")->required();
  exporting.add_flag("--all", request.all, "Build every step of the other books too");
  add("verify", "Replay every step, and hold it to its claims", commands::verify_history)
      .add_flag("--all", request.all, "Every series")
      ->excludes("--kata")
      ->excludes(kata);
}

void add_compare(CLI::App& app, const Commands& all) {
  auto& request = all.request();
  auto& command = all.add(app, "compare", "Measure several designs of the game, or read two",
                          commands::compare);
  command.footer(R"(Examples:
  dojo compare
  dojo compare double-buffer value-objects
  dojo compare --with my-life --only functional
  dojo compare --with room/one --with room/two --export comparison)");
  auto* const pair =
      command.add_option("DESIGN", request.words, "Two designs, to read side by side");
  auto* const with =
      command.add_option("--with", request.with, "Add a solution of your own; up to twelve")
          ->type_name("DIR");
  command.add_option("--only", request.only, "Leave out our other designs")
      ->type_name("NAME,NAME")
      ->delimiter(',')
      ->excludes(pair);
  auto* const format = all.add_format(command, {"text", "json", "html"});
  auto* const folder =
      all.add_folder(command, "--export", "Write web pages, with the designs' books")
          ->excludes(pair, format);
  command.add_flag("--verify-changes", request.verify_changes, "Apply, build and test every patch")
      ->excludes(pair, with, format, folder);

  auto& change =
      all.add(app, "change", "Meet a new requirement in your own design", commands::change);
  change.add_option("CHANGE", request.name, "highlife, torus or brians-brain")->required();
  all.add_folder(change, "--on", "Your design, which is copied and stays as it is")->required();
}

void add_host(CLI::App& app, const Commands& all) {
  auto& command =
      all.add(app, "host", "Host a room, where the others need only a browser", commands::host);
  command.footer(R"(Examples:
  dojo host
  dojo host --listen 0.0.0.0)");
  command.add_option("--listen", all.request().listen, "0.0.0.0 lets in the whole network")
      ->type_name("ADDRESS")
      ->capture_default_str();
  command.add_option("--port", all.request().port, "0 picks a free one")
      ->check(CLI::Range{0, 65535})
      ->capture_default_str();
  all.add_format(command);
}

void define(CLI::App& app, Exit& exit) {
  support::defer_interruptions();
  app.description("Teaches the Game of Life kata. On its own, it opens your next exercise.");
  app.require_subcommand(0, 1);
  const Commands all{exit};
  add_exercises(app, all);
  add_session(app, all);
  add_review(app, all);
  add_history(app, all);
  add_compare(app, all);
  add_host(app, all);
  all.add(app, "doctor", "Check that this machine is ready", commands::doctor);
  all.add(app, "verify-exercises", "Prove that starts and cheats fail and solutions pass",
          commands::verify_exercises)
      .add_option("NAME", all.request().name, "An exercise; all if left out");
  // Last, or every subcommand would inherit it.
  app.footer(R"(Examples:
  dojo
  dojo check first-light
  dojo hint first-light
  dojo session --rules no-else,no-loops --minutes 45

In a checkout, the ./dojo launcher also has:
  kata           Build and run the kata's own tests
  selftest       Build and run all the tests
  build          Build the programs into build/bin
  setup          Only install the packages
  life           Run patterns
  calisthenics   Check code against the nine rules)");
  all.when_alone(app, commands::teach);
}

}  // namespace

int main(int argc, char** argv) {
  return support::run_command("dojo", argc, argv, define);
}
