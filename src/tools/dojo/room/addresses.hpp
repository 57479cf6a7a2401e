#pragma once

#include "dojo/bench/basics.hpp"

namespace room {

struct Network {
  std::string name;
  std::string address;
};

using Networks = std::vector<Network>;

// Those that are connected, without the loopback.
Networks networks_here();

// Where a browser may find a host that listens on this address, the likeliest first. Never empty.
Networks candidates_for(const std::string& listen, Networks networks);

// What the host should know about the others, or about WSL. It may be empty.
std::string advice_on(const Networks& candidates, int port, bool is_hidden_by_wsl);

// Unless its network is mirrored, WSL has addresses that only its own Windows can reach.
bool is_hidden_by_wsl();

}  // namespace room
