#pragma once

#include "dojo/room/room.hpp"
#include "support/embedded.hpp"
#include "support/http.hpp"

namespace room {

struct Call {
  std::string token{};
  std::string address{};    // The caller's.
  bool is_private = false;  // Nobody on the network can have read it.
  Json fields{};            // The body of a POST, or the query of a GET.

  std::string text(const char* name) const { return fields.at(name); }
  std::string work() const { return text("exercise"); }
  std::optional<int> number(const char* name) const {
    return fields.contains(name) ? std::optional{fields.at(name).get<int>()} : std::nullopt;
  }
};

using Answer = support::http::Reply;

inline Answer answer_with(const Json& json) {
  return {"application/json", support::dumped(json)};
}

// By method and path, such as "POST /api/save". Each checks the caller's token for itself.
using Routes = std::map<std::string, std::function<Answer(const Call&)>>;

// For a route that needs a seat's token.
using SeatAction = std::function<Json(Seat&, const Call&)>;
Routes::mapped_type for_a_seat(Room& room, Allowance::Cost cost, SeatAction action);

Routes routes_for_pairs(Room& room);
Routes routes_for_reading(Room& room);
Routes routes_for_the_front(Room& room);

// Throws Refusal if the archive has no entry of that name.
dojo::Code archived_code(const dojo::Desk& desk, const std::string& entry);

// The name, goal and kind of everything that a round can be.
Json menu();

support::EmbeddedFiles page_files();
support::EmbeddedFiles editor_files();  // CodeMirror's.

// Answers on that address for as long as `meanwhile` runs, which is told the port.
// Throws Error if the address or the port cannot be had. Port 0 is any free one.
void serve(Room& room, const std::string& address, int port, const support::http::Tls& tls,
           const std::function<void(int port)>& meanwhile);

}  // namespace room
