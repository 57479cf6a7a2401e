#include "dojo/room/server.hpp"

#include <httplib.h>

#include <cerrno>
#include <cstring>
#include <future>
#include <memory>

#include "dojo/room/limits.hpp"
#include "dojo/room/page_files.hpp"
#include "dojo/room/refusal.hpp"
#include "dojo/room/routes.hpp"
#include "support/text.hpp"

namespace room {
namespace {

namespace fs = std::filesystem;
using httplib::ContentReader;
using httplib::Request;
using httplib::Response;

// Each seat may keep two saves and two reviews waiting, and the door a hundred callers.
constexpr std::size_t workers = (4 * limits::seats) + 140;

Answer file_named(const fs::path& name, std::string text) {
  const std::map<fs::path, std::string> types{{".css", "text/css"}, {".js", "text/javascript"}};
  const auto type = types.contains(name.extension()) ? types.at(name.extension()) : "text/html";
  return {type + "; charset=utf-8", std::move(text)};
}

Answer page_at(const Room& room, const std::string& path) {
  static const auto ours = page_files();
  static const auto editors = editor_files();
  const auto name = path == "/" ? "pair.html" : path.substr(1);
  for (const auto* files : {&ours, &editors}) {
    if (const auto found = files->find(name); found != files->end()) {
      return file_named(name, std::string{found->second});
    }
  }
  constexpr std::string_view sites = "/sites/";
  const auto file = room.sites() / path.substr(std::min(sites.size(), path.size()));
  std::error_code missing;
  if (!path.starts_with(sites) || support::contains(path, "/.") || support::contains(path, "//") ||
      support::printable(path) != path || !is_regular_file(file, missing)) {
    throw Refusal{404, "there is no such page"};
  }
  return file_named(file, support::read_file(file));
}

// httplib would unpack a compressed body past its limit on size, and repeat a reply for a Range.
void require_plain(const Request& request) {
  const auto origin = request.get_header_value("Origin");
  if (!origin.empty() && !origin.ends_with("://" + request.get_header_value("Host"))) {
    throw Refusal{403, "only the room's own pages may call it"};
  }
  for (const auto* header : {"Content-Encoding", "Transfer-Encoding", "Range"}) {
    if (request.has_header(header)) {
      throw Refusal{400, "send the request without {}", header};
    }
  }
  if (request.method != "GET" && request.method != "POST") {
    throw Refusal{405, "the room takes only GET and POST"};
  }
  if (request.is_multipart_form_data() ||
      (request.method == "POST" && !request.has_header("Content-Length"))) {
    throw Refusal{400, "send JSON, with its Content-Length"};
  }
}

Json json_in(const ContentReader& read) {
  std::string body;
  if (!read([&](const char* part, std::size_t size) { return !body.append(part, size).empty(); })) {
    throw Refusal{413, "a request must arrive whole, and may have at most {} KB",
                  limits::request_bytes / limits::kilobyte};
  }
  // Copying a deep value would overflow the stack.
  return Json::parse(body, [](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
    return depth <= 4 ? true : throw Refusal{400, "the JSON is nested too deeply"};
  });
}

Call call_of(const Request& request, Json fields) {
  constexpr std::string_view scheme = "Bearer ";
  const auto header = request.get_header_value("Authorization");
  return {header.starts_with(scheme) ? header.substr(scheme.size()) : "", request.remote_addr,
          std::move(fields)};
}

// Whether it went well. If not, the response says why.
bool attempt(Response& response, const std::function<void()>& action) {
  const auto refuse = [&](int status, const std::string& cause) {
    response.status = status;
    response.set_content(text_of({{"error", cause}}), "application/json");
    return false;
  };
  try {
    action();
    return true;
  } catch (const Refusal& refusal) {
    return refuse(refusal.status(), refusal.what());
  } catch (const Json::exception& error) {
    return refuse(400, fmt::format("this is not the JSON that the route takes: {}", error.what()));
  } catch (const support::Error& error) {
    return refuse(400, error.what());
  } catch (const std::exception& error) {
    return refuse(503, fmt::format("the host could not do that: {}", error.what()));
  }
}

// Given a whole text, httplib would spend the room's processors on compressing it.
void hand_over(Answer answer, Response& response) {
  const auto text = std::make_shared<std::string>(std::move(answer.body));
  response.set_content_provider(text->size(), answer.type,
                                [text](std::size_t from, std::size_t size, httplib::DataSink& out) {
                                  return out.write(&text->at(from), size);
                                });
}

void connect_routes(httplib::Server& http, Room& room, const Routes& routes) {
  const auto respond = [&](const Request& request, Response& response, const auto& fields) {
    attempt(response, [&] {
      const auto call = call_of(request, fields());
      const auto route = routes.find(request.method + ' ' + request.path);
      hand_over(route == routes.end() ? page_at(room, request.path) : route->second(call),
                response);
    });
  };
  http.set_pre_routing_handler([](const Request& request, Response& response) {
    return attempt(response, [&] { require_plain(request); })
               ? httplib::Server::HandlerResponse::Unhandled
               : httplib::Server::HandlerResponse::Handled;
  });
  http.Get("/.{0,200}", [respond](const Request& request, Response& response) {
    respond(request, response,
            [&] { return Json(dojo::Code{request.params.begin(), request.params.end()}); });
  });
  http.Post("/.{0,200}",
            [respond](const Request& request, Response& response, const ContentReader& read) {
              respond(request, response, [&] { return json_in(read); });
            });
}

void set_policies(httplib::Server& http) {
  http.new_task_queue = [] { return new httplib::ThreadPool{workers}; };
  http.set_keep_alive_max_count(1);  // An idle connection would hold a thread.
  http.set_payload_max_length(limits::request_bytes);
  http.set_default_headers(
      {{"Cache-Control", "no-store"},
       {"Referrer-Policy", "same-origin"},
       {"X-Content-Type-Options", "nosniff"},
       {"Content-Security-Policy",
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'"}});
  http.set_tcp_nodelay(true);
}

// httplib's own options would let two rooms share a port, and its backlog is only five.
int take_port(httplib::Server& http, const std::string& address, int port) {
  const auto listener = std::make_shared<int>();
  http.set_socket_options([listener](int descriptor) {
    constexpr int on = 1;
    setsockopt(*listener = descriptor, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  });
  errno = EADDRNOTAVAIL;
  const int taken = port == 0 ? http.bind_to_any_port(address) : port;
  if (port == 0 ? taken < 0 : !http.bind_to_port(address, port)) {
    throw support::Error{"cannot listen on {} port {}: {}", address, port, std::strerror(errno)};
  }
  ::listen(*listener, SOMAXCONN);
  return taken;
}

}  // namespace

void serve(Room& room, const std::string& address, int port,
           const std::function<void(int port)>& meanwhile) {
  auto routes = routes_for_pairs(room);
  routes.merge(routes_for_the_front(room));
  httplib::Server http;
  set_policies(http);
  connect_routes(http, room, routes);
  const int taken = take_port(http, address, port);
  const auto listening = std::async(std::launch::async, [&] { http.listen_after_bind(); });
  while (!http.is_running()) {
    listening.wait_for(std::chrono::milliseconds{1});
  }
  const std::shared_ptr<void> at_the_end{nullptr, [&](void*) { http.stop(); }};
  meanwhile(taken);
}

}  // namespace room
