#include <chrono>
#include <iostream>
#include <memory>
#include <thread>

#include "simulator/command/commands.hpp"
#include "simulator/server/server.hpp"
#include "support/interruption.hpp"

namespace commands {
namespace {

struct ServeOptions {
  PatternChoice pattern{.source = "gosper-glider-gun"};
  int port = 8023;
};

#ifdef LIFE_HAS_CANVAS
void serve(const ServeOptions& options) {
  const auto pattern = load(options.pattern);
  support::defer_interruptions();
  const auto server = canvas::serve(pattern, options.port);
  std::cout << "http://127.0.0.1:" << server.port() << "/\n" << std::flush;
  std::cerr << "Open that address in a browser on this computer. Ctrl-C stops the server.\n";
  while (true) {
    support::throw_if_interrupted();
    std::this_thread::sleep_for(std::chrono::milliseconds{50});
  }
}
#else
[[noreturn]] void serve(const ServeOptions& /*options*/) {
  throw support::Error{"this life was built without cpp-httplib, which only 'life serve' needs"};
}
#endif

}  // namespace

void add_serve(CLI::App& app) {
  const auto options = std::make_shared<ServeOptions>();
  auto& command = *app.add_subcommand("serve", "Show Life and Lenia on a canvas in the browser");
  command.footer(R"(Examples:
  life serve
  life serve acorn --port 0)");
  add_pattern(command, options->pattern);
  command.get_option("PATTERN")->required(false);
  command.add_option("--port", options->port, "Where to listen on 127.0.0.1; 0 picks a free port")
      ->transform(whole_number(0, 65535));
  command.callback([options] { serve(*options); });
}

}  // namespace commands
