#include <span>

#include "dojo/terminal/commands/commands.hpp"
#include "support/command_line.hpp"

// Only this file includes CLI11, because each one that does takes seconds to compile.
namespace {

namespace commands = dojo::commands;
using support::Exit;

// A command, and the options that its callback will be given.
template <typename Options>
struct Command {
  CLI::App& app;
  Options& options;
};

template <typename Answer, typename Options>
Command<Options> when_alone(CLI::App& app, Exit& exit, Answer (*act)(const Options&),
                            const std::shared_ptr<Options>& options = std::make_shared<Options>()) {
  app.callback([&, act, options] {
    if (!app.get_subcommands().empty()) {
      return;
    }
    if constexpr (std::is_void_v<Answer>) {
      act(*options);
    } else {
      exit = act(*options);
    }
  });
  return {app, *options};
}

// Adds commands under one parent.
struct Menu {
  CLI::App& parent;
  Exit& exit;

  auto add(const char* name, const char* description, auto act) const {
    return when_alone(*parent.add_subcommand(name, description), exit, act);
  }

  auto add_for_work(const char* name, const char* description, auto act) const {
    const auto command = add(name, description, act);
    command.app.add_option(
        "NAME", command.options.name,
        "An exercise, or the path of your own kata; the next unsolved exercise if left out");
    return command;
  }
};

CLI::Option* add_format(CLI::App& command, std::string& format,
                        const dojo::Words& formats = {"text", "json"}) {
  return command.add_option("--format", format, "What to print")->check(CLI::IsMember(formats));
}

CLI::Option* add_folder(CLI::App& command, const char* name, commands::Folder& folder,
                        const char* description) {
  const auto set = [&folder](const std::string& path) { folder = path; };
  return command.add_option_function<std::string>(name, set, description)->type_name("DIR");
}

void add_exercises(const Menu& menu) {
  menu.add_for_work("watch", "Give a verdict on every save", commands::watch);
  const auto list = menu.add("list", "List the exercises, and which are done", commands::list);
  add_format(list.app, list.options.format);
  menu.add_for_work("start", "Copy an exercise into the workspace", commands::start);
  const auto check = menu.add_for_work("check", "Give one verdict on your copy", commands::check);
  add_format(check.app, check.options.format);
  check.app.add_flag("--survivors", check.options.survivors,
                     "Name the wrong implementations that survive");
  const auto mutate = menu.add("mutate", "Find the small changes to your code that no test notices",
                               commands::mutate);
  mutate.app.add_option("NAME", mutate.options.name, "'session', an exercise, or a folder")
      ->required();
  add_format(mutate.app, mutate.options.format);
  const auto reset =
      menu.add("reset", "Archive your copy of an exercise and start afresh", commands::reset);
  reset.app.add_option("NAME", reset.options.name, "An exercise")->required();
  reset.app.add_flag("--undo", reset.options.undo, "Bring back what the last reset archived");
  reset.app.add_option("--file", reset.options.file, "Only this file, such as src/tick.cpp")
      ->excludes("--undo");
}

void add_help(const Menu& menu) {
  menu.add_for_work("hint", "Show one more hint", commands::hint);
  const auto [solution, chosen] =
      menu.add_for_work("solution", "Show our solution, explained", commands::solution);
  auto* const steps = solution.add_flag("--steps", chosen.steps, "Walk there in small moves");
  solution.add_option("--from", chosen.from, "Archive your code, and take over after this move")
      ->type_name("MOVE")
      ->excludes(steps, add_format(solution, chosen.format));
  const auto lesson = menu.add("lesson", "Read the idea behind an exercise", commands::lesson);
  lesson.app.add_option("NAME", lesson.options.name, "A lesson; they are listed if it is left out");
  add_folder(lesson.app, "--export", lesson.options.site,
             "Write them all as web pages, to project or to print");
}

void add_session(const Menu& menu) {
  const auto [command, options] =
      menu.add("session", "Work on a blank slate, under constraints", commands::session);
  auto& chosen = options.constraints;
  const CLI::Range sensible{1, 3600};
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
  command.add_flag("--predict", chosen.predicts, "Ask for red or green before each verdict");
  command.add_flag("--countdown", chosen.countdown, "Show the time that is left");
  command.add_option("--pair", chosen.pair, "Who is working, for the review")->type_name("NAME");
  add_folder(command, "--from", options.from, "Begin with a copy of these files");
}

void add_review(const Menu& menu) {
  const auto [command, options] =
      menu.add("review", "Look back at your own steps", commands::review);
  command.footer(R"(Examples:
  dojo review
  dojo review session --export review
  dojo review first-light --restore 3
  dojo review room/* --export review)");
  command.add_option(
      "NAME", options.subjects,
      "An exercise, 'session' or the path of your own kata; or folders that are workspaces");
  auto* const format = add_format(command, options.format);
  auto* const site =
      add_folder(command, "--export", options.site, "Write a book of web pages")->excludes(format);
  command.add_option("--step", options.step, "Begin at this step")->type_name("STEP");
  command
      .add_option("--restore", options.restore, "Go back to this step; your present code is kept")
      ->type_name("STEP")
      ->excludes(format, site);
  command.add_flag("--no-pager", options.no_pager, "Print, even in a terminal");
}

void add_history(const Menu& menu) {
  // The commands share their options, so --kata may stand before a subcommand or after it.
  const auto options = std::make_shared<commands::HistoryOptions>();
  const auto add = [&](CLI::App& parent, const char* name, const char* help, auto act) {
    auto* const command = parent.add_subcommand(name, help);
    when_alone(*command, menu.exit, act, options);
    command->add_option("--kata", options->kata,
                        "The series: life (the default), or a route's name");
    return command;
  };
  const auto step_of = [&](CLI::App* command) {
    return command->add_option("STEP", options->step, "A step's number, or words of its subject");
  };
  auto& history = *add(menu.parent, "history", "Read, resume and prove the test-driven history",
                       commands::list_history);
  history.require_subcommand(0, 1);
  history.footer(R"(Examples:
  dojo history show 4
  dojo history show lone cell dies
  dojo history start 4
  dojo history next
  dojo history export build/book
  dojo history verify --all)");
  add(history, "list", "List the chapters and their steps", commands::list_history);
  auto* const show =
      add(history, "show", "Show a step; in a terminal, page on from it", commands::show_step);
  step_of(show);
  show->add_flag("--no-pager", options->no_pager, "Print the one step, even in a terminal");
  auto* const start = add(history, "start", "Copy a step into the workspace, to carry on from it",
                          commands::start_step);
  step_of(start)->required();
  start->add_flag("--ours", options->ours, "Archive your copy of this step, and take our code");
  step_of(add(history, "check", "Test your copy of a step; once it passes, see what we did next",
              commands::check_step));
  step_of(add(history, "watch", "Give a verdict on every save in your copy of a step",
              commands::watch_step));
  step_of(add(history, "next", "Keep your code, and get our next test", commands::next_step));
  auto* const book =
      add(history, "export", "Write the books, the comparison and the lessons as web pages",
          commands::export_history);
  book->add_option("DIR", options->site, "A new or empty folder, or an earlier export")->required();
  book->add_flag("--all", options->all, "With --kata, build the steps of the other books too");
  add(history, "verify", "Replay every step, and hold it to its claims", commands::verify_history)
      ->add_flag("--all", options->all, "Every series")
      ->excludes("--kata")
      ->excludes(history.get_option("--kata"));
}

void add_compare(const Menu& menu) {
  const auto [command, options] =
      menu.add("compare", "Measure several designs of the game, or read two", commands::compare);
  command.footer(R"(Examples:
  dojo compare
  dojo compare double-buffer value-objects
  dojo compare --with my-life --only functional
  dojo compare --with room/one --with room/two --export comparison)");
  auto* const pair =
      command.add_option("DESIGN", options.pair, "Two designs, to read side by side");
  auto* const with =
      command.add_option("--with", options.with, "Add a solution of your own; up to twelve")
          ->type_name("DIR");
  command.add_option("--only", options.only, "Leave out our other designs")
      ->type_name("NAME,NAME")
      ->delimiter(',')
      ->excludes(pair);
  auto* const format = add_format(command, options.format, {"text", "json", "html"});
  auto* const site =
      add_folder(command, "--export", options.site, "Write web pages, with the designs' books")
          ->excludes(pair, format);
  command.add_flag("--verify-changes", options.verify_changes, "Apply, build and test every patch")
      ->excludes(pair, with, format, site);
}

void add_change(const Menu& menu) {
  const auto [command, options] =
      menu.add("change", "Meet a new requirement in your own design", commands::change);
  command.add_option("CHANGE", options.name, "highlife, torus or brians-brain")->required();
  add_folder(command, "--on", options.design, "Your design, which is copied and stays as it is")
      ->required();
}

void add_host(const Menu& menu) {
  const auto [command, options] =
      menu.add("host", "Host a room, where the others need only a browser", commands::host);
  command.footer(R"(Examples:
  dojo host
  dojo host --listen 0.0.0.0
  dojo host --new --listen 0.0.0.0 --cert room.crt --key room.key)");
  command.add_option("--listen", options.listen, "0.0.0.0 lets in the whole network")
      ->type_name("ADDRESS")
      ->capture_default_str();
  command.add_option("--port", options.port, "0 picks a free one")
      ->check(CLI::Range{0, 65535})
      ->capture_default_str();
  add_format(command, options.format);
  command.add_flag("--new", options.is_new, "Archive the last room, and start another");
  auto* const key =
      command.add_option("--key", options.key, "The certificate's key, in PEM format");
  key->check(CLI::ExistingFile)
      ->needs(command.add_option("--cert", options.certificate, "Encrypt the room, with TLS")
                  ->check(CLI::ExistingFile)
                  ->needs(key));
  const auto taking =
      menu.add("import", "Take a room's download into the workspace", commands::import_download);
  taking.app.add_option("FILE", taking.options.file, "What it replaces is archived")->required();
}

void define(CLI::App& app, Exit& exit) {
  support::defer_interruptions();
  app.description("Teaches the Game of Life kata. On its own, it opens your next exercise.");
  app.require_subcommand(0, 1);
  const Menu menu{app, exit};
  add_exercises(menu);
  add_help(menu);
  add_session(menu);
  add_review(menu);
  add_history(menu);
  add_compare(menu);
  add_change(menu);
  add_host(menu);
  menu.add("doctor", "Check that this machine is ready", commands::doctor);
  const auto verify =
      menu.add("verify-exercises", "Prove that starts and cheats fail and solutions pass",
               commands::verify_exercises);
  verify.app.add_option("NAME", verify.options.name, "An exercise; all if left out");
  // Last, or every subcommand would inherit it.
  app.footer(R"(Examples:
  dojo
  dojo check first-light
  dojo hint first-light
  dojo session --rules no-else,no-loops --minutes 45
  dojo help session

In a checkout, the ./dojo launcher also has:
  kata           Build and run the kata's own tests
  selftest       Build and run all the tests
  build          Build the programs into build/bin
  setup          Only install the packages
  life           Run patterns
  calisthenics   Check code against the nine rules)");
  when_alone(app, exit, commands::teach);
}

}  // namespace

int main(int argc, char** argv) {
  // `dojo help check` is `dojo check --help`.
  std::string flag = "--help";
  if (const auto words = std::span{argv, static_cast<std::size_t>(argc)}.subspan(1);
      !words.empty() && std::string_view{words.front()} == "help") {
    words.front() = flag.data();
    std::ranges::rotate(words, words.begin() + 1);
  }
  return support::run_command("dojo", argc, argv, define);
}
