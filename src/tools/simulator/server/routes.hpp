#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <string>

namespace canvas {

struct Request {
  std::map<std::string, std::string> query{};
  std::string body{};
  std::chrono::steady_clock::time_point arrival = std::chrono::steady_clock::now();

  // Empty if it was not given.
  std::string text(const std::string& name) const;
  int number(const std::string& name, int most) const;
};

struct Reply {
  std::string type;
  std::string body;
};

// By method and path, such as "GET /". A route refuses a request by throwing support::Error.
// No route keeps anything between requests, which is why tabs cannot disturb each other.
using Routes = std::map<std::string, std::function<Reply(const Request&)>>;

// Joins the frames of a run. Each call of `frame_after` moves on by that many steps: by one, as
// often as the request asks and the limits allow, or by none if it asks for none.
std::string frames_for(const Request& request, const std::function<std::string(int)>& frame_after);

}  // namespace canvas
