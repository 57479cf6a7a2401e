#include <memory>
#include <string>

#include "commands/dojo/exercises.hpp"
#include "support/command_line.hpp"

namespace {

using support::Exit;

void add_exercise_command(CLI::App& app, Exit& exit, const char* command_name,
                          const char* description, Exit (*action)(const std::string&)) {
  const auto name = std::make_shared<std::string>();
  auto& command = *app.add_subcommand(command_name, description);
  command.add_option("NAME", *name, "An exercise; the next unsolved one if left out");
  command.callback([name, action, &exit] { exit = action(*name); });
}

void add_list(CLI::App& app, Exit& exit) {
  const auto format = std::make_shared<std::string>("text");
  auto& command = *app.add_subcommand("list", "List the exercises, and which are done");
  command.add_option("--format", *format, "What to print")->check(CLI::IsMember({"text", "json"}));
  command.callback([format, &exit] { exit = commands::list(*format); });
}

void define(CLI::App& app, Exit& exit) {
  support::defer_interruptions();
  app.description("Teaches the Game of Life kata. On its own, it opens your next exercise.");
  app.footer(R"(Examples:
  dojo
  dojo check first-light
  dojo hint first-light)");
  app.require_subcommand(0, 1);
  add_list(app, exit);
  add_exercise_command(app, exit, "start", "Copy an exercise into the workspace", commands::start);
  add_exercise_command(app, exit, "check", "Give one verdict on your copy", commands::check);
  add_exercise_command(app, exit, "hint", "Show one more hint", commands::hint);
  add_exercise_command(app, exit, "verify-exercises",
                       "Prove that starts and cheats fail and solutions pass; all, without a name",
                       commands::verify_exercises);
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
