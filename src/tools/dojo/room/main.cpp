// `dojo host` has read the options, and runs this as `dojo-room ADDRESS PORT FORMAT`.
#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <cstdio>
#include <iostream>
#include <memory>
#include <thread>

#include "dojo/bench/checker.hpp"
#include "dojo/room/sandbox.hpp"
#include "dojo/room/server.hpp"
#include "support/interruption.hpp"
#include "support/text.hpp"

namespace {

// Nobody can type 0.0.0.0 into a browser, so name the first network that this machine is on.
std::string address_to_give(const std::string& listen) {
  if (listen != "0.0.0.0" && listen != "::") {
    return support::contains(listen, ":") ? '[' + listen + ']' : listen;
  }
  ifaddrs* all = nullptr;
  getifaddrs(&all);
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner{all, freeifaddrs};
  for (const auto* each = all; each != nullptr; each = each->ifa_next) {
    if (each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET &&
        (each->ifa_flags & (IFF_LOOPBACK | IFF_RUNNING)) == IFF_RUNNING) {
      return inet_ntoa(reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr);
    }
  }
  return "127.0.0.1";
}

void announce(const room::Secrets& secrets, const std::string& listen, int port, bool as_json) {
  const auto url = fmt::format("http://{}:{}", address_to_give(listen), port);
  const auto facilitator = fmt::format("{}/facilitator.html#{}", url, secrets.facilitator);
  const auto projector = fmt::format("{}/projector.html#{}", url, secrets.projector);
  const bool is_local = listen.starts_with("127.") || listen == "::1" || listen == "localhost";
  std::cerr << (is_local ? "Only this machine can join. --listen 0.0.0.0 lets in the network.\n"
                         : "Traffic on the room's network is not encrypted: anyone on it may read "
                           "the code, and take a seat's link or yours.\n");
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
