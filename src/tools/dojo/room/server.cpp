#include "dojo/room/limits.hpp"
#include "dojo/room/routes.hpp"
#include "support/http.hpp"

namespace room {
namespace {

// Each seat may keep two saves and two reviews waiting, and the door a hundred callers.
constexpr std::size_t workers = (4 * limits::seats) + 140;

Answer page_at(const Room& room, const std::string& path) {
  static const auto ours = page_files();
  static const auto editors = editor_files();
  const auto name = path == "/" ? "pair.html" : path.substr(1);
  for (const auto* files : {&ours, &editors}) {
    if (const auto found = files->find(name); found != files->end()) {
      return support::http::file_named(name, found->second);
    }
  }
  constexpr std::string_view sites = "/sites/";
  const auto file = room.sites() / path.substr(std::min(sites.size(), path.size()));
  std::error_code missing;
  if (!path.starts_with(sites) || support::contains(path, "/.") || support::contains(path, "//") ||
      support::printable(path) != path || !is_regular_file(file, missing)) {
    throw Refusal{404, "there is no such page"};
  }
  const auto text = support::read_file(file);
  // These pages were written for a reader who has a terminal.
  const auto* const script = R"(<script type="module" src="/reading.js"></script></head>)";
  return support::http::file_named(
      name, name.ends_with(".html") ? support::replaced(text, "</head>", script) : text);
}

Json fields_of(const support::http::Request& request) {
  // Copying a deep value would overflow the stack.
  const auto is_shallow = [](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
    return depth <= 4 ? true : throw Refusal{400, "the JSON is nested too deeply"};
  };
  return request.method == "GET" ? Json(request.query) : Json::parse(request.body, is_shallow);
}

Answer answer_to(const support::http::Request& request, const Room& room, const Routes& routes,
                 bool is_encrypted) {
  try {
    const auto route = routes.find(request.route());
    return route == routes.end()
               ? page_at(room, request.path)
               : route->second({request.token, request.address,
                                is_encrypted || request.is_from_this_machine, fields_of(request)});
  } catch (const Json::exception& error) {
    throw Refusal{400, "this is not the JSON that the route takes: {}", error.what()};
  }
}

}  // namespace

void serve(Room& room, const std::string& address, int port, const support::http::Tls& tls,
           const std::function<void(int port)>& meanwhile) {
  auto routes = routes_for_pairs(room);
  routes.merge(routes_for_reading(room));
  routes.merge(routes_for_the_front(room));
  const support::http::Server server{
      {.answer = [&](const auto& request) { return answer_to(request, room, routes, tls.is_on()); },
       .refusal = [](const std::string& cause) { return answer_with({{"error", cause}}); },
       .content_policy = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:",
       .request_bytes = limits::request_bytes,
       .workers = workers,
       .tls = tls},
      address,
      port};
  meanwhile(server.port());
}

}  // namespace room
