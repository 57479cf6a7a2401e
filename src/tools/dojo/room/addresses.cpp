#include "dojo/room/addresses.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include "support/process.hpp"

namespace room {

Networks networks_here() {
  ifaddrs* all = nullptr;
  getifaddrs(&all);
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner{all, freeifaddrs};
  Networks networks;
  for (const auto* each = all; each != nullptr; each = each->ifa_next) {
    if (each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET &&
        (each->ifa_flags & (IFF_LOOPBACK | IFF_RUNNING)) == IFF_RUNNING) {
      networks.push_back(
          {each->ifa_name,
           inet_ntoa(reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr)});
    }
  }
  return networks;
}

Networks candidates_for(const std::string& listen, Networks networks) {
  if (listen != "0.0.0.0" && listen != "::") {
    return {{"", support::contains(listen, ":") ? '[' + listen + ']' : listen}};
  }
  // Linux names wifi and cables in this way. A VPN or a container's bridge has another name.
  const auto is_physical = [](const Network& network) {
    return network.name.starts_with("wl") || network.name.starts_with("en") ||
           network.name.starts_with("eth");
  };
  std::ranges::partition(networks, is_physical);
  return networks.empty() ? Networks{{"lo", "127.0.0.1"}} : networks;
}

std::string advice_on(const Networks& candidates, int port, bool is_hidden_by_wsl) {
  std::string advice;
  if (candidates.size() > 1) {
    advice = "This machine is on several networks. Give the pairs the one that they are on:\n";
    for (const auto& [name, address] : candidates) {
      advice += fmt::format("    http://{}:{}  ({})\n", address, port, name);
    }
  }
  if (is_hidden_by_wsl) {
    advice += fmt::format(
        "Other laptops cannot reach an address inside WSL. In PowerShell, as administrator, run\n"
        "    netsh interface portproxy add v4tov4 listenport={0} connectport={0} "
        "connectaddress={1}\n"
        "    New-NetFirewallRule -DisplayName dojo -Protocol TCP -LocalPort {0}\n"
        "Then use Windows' own address, which ipconfig shows, in each link.\n",
        port, candidates.front().address);
  }
  return advice;
}

bool is_hidden_by_wsl() {
  if (const auto wslinfo = support::find_program("wslinfo")) {
    return support::run({.words = {*wslinfo, "--networking-mode"}}).output.starts_with("nat");
  }
  return !support::environment("WSL_DISTRO_NAME").empty();
}

}  // namespace room
