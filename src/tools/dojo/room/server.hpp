#pragma once

#include <functional>
#include <string>

#include "dojo/room/room.hpp"
#include "support/http.hpp"

namespace room {

// Answers on that address for as long as `meanwhile` runs, which is told the port.
// Throws Error if the address or the port cannot be had. Port 0 is any free one.
void serve(Room& room, const std::string& address, int port, const support::http::Tls& tls,
           const std::function<void(int port)>& meanwhile);

}  // namespace room
