#pragma once

#include <functional>
#include <map>
#include <string>

#include "dojo/room/room.hpp"
#include "support/http.hpp"

namespace room {

struct Call {
  std::string token{};
  std::string address{};  // The caller's.
  Json fields{};          // The body of a POST, or the query of a GET.

  std::string text(const char* name) const { return fields.at(name); }
};

using Answer = support::http::Reply;

inline Answer answer_with(const Json& json) {
  return {"application/json", support::dumped(json)};
}

// By method and path, such as "POST /api/save". Each checks the caller's token for itself.
using Routes = std::map<std::string, std::function<Answer(const Call&)>>;

Routes routes_for_pairs(Room& room);
Routes routes_for_the_front(Room& room);

// The name, goal and kind of everything that a round can be.
Json menu();

}  // namespace room
