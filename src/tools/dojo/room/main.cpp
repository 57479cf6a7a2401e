// `dojo host` has read the options, and runs this as
// `dojo-room ADDRESS PORT FORMAT new|resume CERTIFICATE KEY`.
#include <cstdio>
#include <iostream>
#include <thread>

#include "dojo/bench/test_run.hpp"
#include "dojo/room/addresses.hpp"
#include "dojo/room/routes.hpp"
#include "dojo/sandbox/sandbox.hpp"
#include "support/interruption.hpp"

namespace {

struct Options {
  std::string listen;
  int port;
  bool as_json;
  bool is_new;
  support::http::Tls tls;
};

void announce(room::Room& room, const Options& options, int port) {
  const auto& listen = options.listen;
  const auto& secrets = room.secrets();
  const auto* const scheme = options.tls.is_on() ? "https" : "http";
  const auto candidates = room::candidates_for(listen, room::networks_here());
  const auto url = fmt::format("{}://{}:{}", scheme, candidates.front().address, port);
  const auto own = options.tls.is_on() ? candidates : room::candidates_for(listen, {});
  const auto facilitator = fmt::format("{}://{}:{}/facilitator.html#{}", scheme,
                                       own.front().address, port, secrets.facilitator);
  const auto projector = fmt::format("{}/projector.html#{}", url, secrets.projector);
  const bool is_local = listen.starts_with("127.") || listen == "::1" || listen == "localhost";
  room.set_url(url);
  if (is_local) {
    std::cerr << "Only this machine can join. --listen 0.0.0.0 lets in the network.\n";
  } else if (!options.tls.is_on()) {
    std::cerr << "Traffic on the room's network is not encrypted: anyone on it may read the code, "
                 "and take a seat's link. Your own link works only on this machine.\n";
  }
  const auto advice = room::advice_on(candidates, port, !is_local && room::is_hidden_by_wsl());
  std::cerr << support::replaced(advice, "http", scheme);
  if (options.as_json) {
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
      seat->keep_time();
    }
  }
}

void host(const Options& options) {
  support::defer_interruptions();
  const auto bench = sandbox::sandboxed_bench();
  if (!dojo::find_checker()) {
    std::cerr << "The calisthenics program is not built, so the rules will not be checked.\n";
  }
  const auto workspace = dojo::Workspace::chosen_by_user();
  if (const auto entry = options.is_new ? room::Room::put_away(workspace) : std::nullopt) {
    std::cerr << fmt::format("The last room is now in {}\n", dojo::shown(*entry));
  }
  room::Room room{workspace, bench};
  if (room.is_resumed()) {
    std::cerr << fmt::format(
        "Resuming the last room, with its code and {}. --new starts another.\n",
        support::counted(room.seats().size(), "seat"));
  }
  serve(room, options.listen, options.port, options.tls, [&](int taken) {
    announce(room, options, taken);
    keep_time(room);
  });
}

}  // namespace

int main(int argc, char** argv) try {
  const dojo::Words words(argv, argv + argc);
  if (argc == 2 && words[1] == "doctor") {
    dojo::require_located_crashes(sandbox::sandboxed_bench());
    return 0;
  }
  if (argc != 7) {
    throw support::Error{"start the room with 'dojo host'"};
  }
  host(
      {words[1], std::stoi(words[2]), words[3] == "json", words[4] == "new", {words[5], words[6]}});
} catch (const support::Interrupted&) {
  return static_cast<int>(support::Exit::done);
} catch (const std::exception& error) {
  std::cerr << "dojo: " << support::printable(error.what()) << '\n';
  return static_cast<int>(support::Exit::bad_input);
}
