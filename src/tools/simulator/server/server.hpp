#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <string>

#include "simulator/plane/pattern.hpp"
#include "support/embedded.hpp"
#include "support/http.hpp"

// What one request may ask for.
namespace canvas::limits {

constexpr std::size_t request_bytes = std::size_t{10} << 20U;
constexpr std::int64_t population = 250'000;
constexpr int lenia_size = 256;
constexpr int steps = 60;
constexpr std::size_t engine_bytes = std::size_t{256} << 20U;

// Past either of these, a run answers with the generations that it has so far.
constexpr std::size_t enough_bytes = std::size_t{4} << 20U;
constexpr std::chrono::milliseconds enough_time{500};

}  // namespace canvas::limits

namespace canvas {

using support::http::Reply;
using support::http::Request;

// By method and path, such as "GET /". A route refuses a request by throwing support::Error.
// No route keeps anything between requests, which is why tabs cannot disturb each other.
using Routes = std::map<std::string, std::function<Reply(const Request&)>>;

// From the query. Refuses anything but a whole number from 0 to `most`.
int number_in(const Request& request, const std::string& name, int most);

// Joins the frames of a run. Each call of `frame_after` moves on by that many steps: by one, as
// often as the request asks and the limits allow, or by none if it asks for none.
std::string frames_for(const Request& request, const std::function<std::string(int)>& frame_after);

// Refuses an opening pattern that is too large for the page.
Routes life_routes(const plane::Pattern& opening);
// A world travels as its values in reading order, each a float as this machine stores it.
Routes lenia_routes();

// The folder `page`, as the build embedded it.
support::EmbeddedFiles page_files();

// Serves the page, which opens on this pattern, and all that it asks for, on 127.0.0.1.
support::http::Server serve(const plane::Pattern& opening, int port);

}  // namespace canvas
