#include "simulator/command/commands.hpp"
#include "simulator/notation/catalogue.hpp"
#include "support/command_line.hpp"

namespace {

void define(CLI::App& app, support::Exit& /*exit*/) {
  app.description("Runs Conway's Game of Life, and any other birth/survival rule.");
  app.footer(R"(Examples:
  life run glider --generations 4
  life run acorn --generations 1000 --format rle > acorn.rle
  life play gosper-glider-gun
  echo '3o$bo!' | life classify -)");
  app.option_defaults()->always_capture_default();
  app.require_subcommand(0, 1);
  app.add_subcommand("list", "List the built-in patterns")->callback([] {
    for (const auto& entry : notation::catalogue) {
      std::cout << fmt::format("{:<19} {}\n", entry.name, entry.description);
    }
  });
  commands::add_run(app);
  commands::add_classify(app);
  commands::add_play(app);
  commands::add_render(app);
  commands::add_lenia(app);
  commands::add_serve(app);
  app.callback([&app] {
    if (app.get_subcommands().empty()) {
      throw support::Error{"say what to do\n\n{}", app.help()};
    }
  });
}

}  // namespace

int main(int argc, char** argv) {
  return support::run_command("life", argc, argv, define);
}
