#include <fmt/format.h>

#include <iostream>

#include "simulator/command/commands.hpp"
#include "simulator/notation/catalogue.hpp"

namespace commands {

void add_list(CLI::App& app) {
  app.add_subcommand("list", "List the built-in patterns")->callback([] {
    for (const auto& entry : notation::catalogue()) {
      std::cout << fmt::format("{:<19} {}\n", entry.name, entry.description);
    }
  });
}

}  // namespace commands
