#include "simulator/server/server.hpp"

#include <algorithm>
#include <charconv>

#include "support/error.hpp"

namespace canvas {
namespace {

Reply file_at(const std::string& path) {
  static const auto files = page_files();
  const auto file = files.find(path == "/" ? "index.html" : path.substr(1));
  if (file == files.end()) {
    throw support::http::Refusal{404, "there is no such page"};
  }
  return support::http::file_named(file->first, file->second);
}

}  // namespace

int number_in(const Request& request, const std::string& name, int most) {
  const auto digits = request.text(name);
  const auto* const end = digits.data() + digits.size();
  int value = 0;
  const auto [stop, failure] = std::from_chars(digits.data(), end, value);
  if (failure != std::errc{} || stop != end || value < 0 || value > most) {
    throw support::Error{"{} must be a whole number from 0 to {}", name, most};
  }
  return value;
}

std::string frames_for(const Request& request, const std::function<std::string(int)>& frame_after) {
  const int steps = number_in(request, "steps", limits::steps);
  auto frames = frame_after(std::min(steps, 1));
  const auto is_enough = [&] {
    return frames.size() >= limits::enough_bytes ||
           std::chrono::steady_clock::now() >= request.arrival + limits::enough_time;
  };
  for (int done = 1; done < steps && !is_enough(); ++done) {
    frames += frame_after(1);
  }
  return frames;
}

support::http::Server serve(const plane::Pattern& opening, int port) {
  auto routes = life_routes(opening);
  routes.merge(lenia_routes());
  const auto answer = [routes](const Request& request) {
    const auto route = routes.find(request.route());
    return route == routes.end() ? file_at(request.path) : route->second(request);
  };
  const auto refusal = [](const std::string& cause) {
    return Reply{"text/plain; charset=utf-8", cause};
  };
  return {
      {.answer = answer,
       .refusal = refusal,
       .content_policy = "default-src 'none'; script-src 'self'; style-src 'self'; "
                         "img-src 'self'; connect-src 'self'; require-trusted-types-for 'script'",
       .request_bytes = limits::request_bytes,
       .workers = 16,  // A browser holds up to six, even while it has nothing to ask.
       .is_only_for_localhost = true},
      "127.0.0.1",
      port};
}

}  // namespace canvas
