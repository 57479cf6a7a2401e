// `dojo host` has read the options, and runs this as `dojo-room ADDRESS PORT FORMAT`.
#include <cstdio>
#include <iostream>
#include <thread>

#include "dojo/bench/checker.hpp"
#include "dojo/bench/sanitizers.hpp"
#include "dojo/room/addresses.hpp"
#include "dojo/room/sandbox.hpp"
#include "dojo/room/server.hpp"
#include "support/interruption.hpp"
#include "support/text.hpp"

namespace {

void announce(const room::Secrets& secrets, const std::string& listen, int port, bool as_json) {
  const auto candidates = room::candidates_for(listen, room::networks_here());
  const auto url = fmt::format("http://{}:{}", candidates.front().address, port);
  const auto facilitator = fmt::format("{}/facilitator.html#{}", url, secrets.facilitator);
  const auto projector = fmt::format("{}/projector.html#{}", url, secrets.projector);
  const bool is_local = listen.starts_with("127.") || listen == "::1" || listen == "localhost";
  std::cerr << (is_local ? "Only this machine can join. --listen 0.0.0.0 lets in the network.\n"
                         : "Traffic on the room's network is not encrypted: anyone on it may read "
                           "the code, and take a seat's link or yours.\n");
  std::cerr << room::advice_on(candidates, port, !is_local && room::is_hidden_by_wsl());
  if (as_json) {
    std::cout << support::dumped(room::Json{{"url", url},
                                            {"code", secrets.code},
                                            {"facilitator", facilitator},
                                            {"projector", projector}});
  } else {
    std::cout << fmt::format(
        "Pairs open       {}\nand type         {}\nKeep private     {}\nFor the wall     {}\n\n"
        "Ctrl-C stops the room. Starting it again brings everything back.",
        url, secrets.code, facilitator, projector);
  }
  std::cout << '\n' << std::flush;
}

[[noreturn]] void keep_time(room::Room& room) {
  for (;; std::this_thread::sleep_for(std::chrono::milliseconds{250})) {
    support::throw_if_interrupted();
    for (auto* seat : room.seats()) {
      try {
        seat->keep_time();
      } catch (const std::runtime_error& error) {
        std::cerr << "Could not put code back: " << support::printable(error.what()) << '\n';
      }
    }
  }
}

void host(const std::string& listen, int port, bool as_json) {
  support::defer_interruptions();
  const auto bench = room::sandboxed_bench();
  if (!dojo::find_checker()) {
    std::cerr << "The calisthenics program is not built, so the rules will not be checked.\n";
  }
  room::Room room{dojo::Workspace::chosen_by_user().folder_of("room"), bench};
  serve(room, listen, port, [&](int taken) {
    announce(room.secrets(), listen, taken, as_json);
    keep_time(room);
  });
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc == 2 && std::string_view{argv[1]} == "doctor") {
    dojo::require_located_crashes(room::sandboxed_bench());
    return 0;
  }
  if (argc != 4) {
    throw support::Error{"start the room with 'dojo host'"};
  }
  host(argv[1], std::stoi(argv[2]), std::string_view{argv[3]} == "json");
} catch (const support::Interrupted&) {
  return static_cast<int>(support::Exit::done);
} catch (const std::exception& error) {
  std::cerr << "dojo: " << support::printable(error.what()) << '\n';
  return static_cast<int>(support::Exit::bad_input);
}
