#include "simulator/server/server.hpp"

#include <httplib.h>
#include <sys/socket.h>

#include <cerrno>
#include <optional>
#include <system_error>
#include <utility>

#include "simulator/server/limits.hpp"
#include "support/error.hpp"

namespace canvas {
namespace {

constexpr auto loopback = "127.0.0.1";
constexpr auto plain_text = "text/plain; charset=utf-8";
constexpr std::size_t workers = 16;  // A browser holds up to six, even while it has nothing to ask.

struct Refusal {
  int status;
  std::string cause;
};

void refuse(httplib::Response& response, const Refusal& refusal) {
  response.status = refusal.status;
  response.set_content(refusal.cause, plain_text);
}

void refuse_body(httplib::Response& response) {
  refuse(response, {response.status, fmt::format("the body must be whole, and at most {} MiB",
                                                 limits::request_bytes >> 20U)});
}

// Newer releases of httplib wipe what a handler says about a body that is too large.
httplib::Server::HandlerResponse explain_size(const httplib::Request& /*request*/,
                                              httplib::Response& response) {
  if (response.status != 413 || !response.body.empty()) {
    return httplib::Server::HandlerResponse::Unhandled;
  }
  refuse_body(response);
  return httplib::Server::HandlerResponse::Handled;
}

std::string route_of(const httplib::Request& request) {
  return (request.method == "HEAD" ? "GET" : request.method) + " " + request.path;
}

// Any site can make a browser call this port, or point a name of its own at 127.0.0.1.
bool is_from_our_page(const httplib::Request& request, int port) {
  const auto host = request.get_header_value("Host");
  const auto suffix = port == 80 ? "" : fmt::format(":{}", port);
  return (host == loopback + suffix || host == "localhost" + suffix) &&
         (!request.has_header("Origin") || request.get_header_value("Origin") == "http://" + host);
}

// Decided before any of the body is read. httplib's limit on size holds only for a body whose
// length is declared and true, and a Range can ask for a reply many times over.
std::optional<Refusal> objection_to(const httplib::Request& request, const Routes& routes,
                                    int port) {
  if (!is_from_our_page(request, port)) {
    return Refusal{403, fmt::format("only http://{}:{}/ may use this server", loopback, port)};
  }
  if (!routes.contains(route_of(request))) {
    return Refusal{404, "there is no such page"};
  }
  if (request.has_header("Transfer-Encoding") ||
      (request.method == "POST" && !request.has_header("Content-Length"))) {
    return Refusal{411, "send the body in one piece, with its Content-Length"};
  }
  if (request.has_header("Content-Encoding") || request.is_multipart_form_data()) {
    return Refusal{415, "send the body as it is, without an encoding or a form around it"};
  }
  if (request.has_header("Range")) {
    return Refusal{400, "ask for the whole reply, without a Range"};
  }
  return std::nullopt;
}

// Through a provider, or httplib would compress the reply, which takes longer than making it.
void send(httplib::Response& response, Reply reply) {
  const auto length = reply.body.size();
  response.set_content_provider(
      length, reply.type,
      [body = std::move(reply.body)](std::size_t offset, std::size_t count, auto& sink) {
        return sink.write(body.data() + offset, count);
      });
}

void answer(const Routes& routes, const httplib::Request& request, std::string body,
            httplib::Response& response) {
  try {
    send(response, routes.at(route_of(request))(
                       {{request.params.begin(), request.params.end()}, std::move(body)}));
  } catch (const support::Error& error) {
    refuse(response, {400, error.what()});
  } catch (const std::exception& error) {
    refuse(response, {500, error.what()});
  }
}

void add_routes(httplib::Server& http, const Routes& routes, int port) {
  using Next = httplib::Server::HandlerResponse;
  http.set_pre_routing_handler([&routes, port](const auto& request, auto& response) {
    const auto objection = objection_to(request, routes, port);
    if (objection) {
      refuse(response, *objection);
    }
    return objection ? Next::Handled : Next::Unhandled;
  });
  http.Get(".*", [&routes](const httplib::Request& request, httplib::Response& response) {
    answer(routes, request, "", response);
  });
  http.Post(".*", [&routes](const httplib::Request& request, httplib::Response& response,
                            const httplib::ContentReader& read) {
    std::string body;
    const auto keep = [&body](const char* data, std::size_t size) {
      body.append(data, size);
      return true;
    };
    if (read(keep)) {
      answer(routes, request, std::move(body), response);
    } else {
      refuse_body(response);
    }
  });
}

void configure(httplib::Server& http) {
  http.set_default_headers({
      {"Content-Security-Policy",
       "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
       "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
       "require-trusted-types-for 'script'"},
      {"Cross-Origin-Resource-Policy", "same-origin"},
      {"X-Content-Type-Options", "nosniff"},
      {"Cache-Control", "no-store"},
  });
  http.set_payload_max_length(limits::request_bytes);
  http.set_error_handler(httplib::Server::HandlerWithResponse{explain_size});
  // On a connection that stayed open, a refused body would be read as the next request.
  http.set_keep_alive_max_count(1);
  http.set_keep_alive_timeout(1);
  http.set_tcp_nodelay(true);
  http.new_task_queue = [] { return new httplib::ThreadPool{workers}; };
}

int bind_to(httplib::Server& http, int wanted) {
  int descriptor = -1;
  // httplib's default is SO_REUSEPORT, with which two servers would silently share a port.
  http.set_socket_options([&descriptor](int opened) {
    const int yes = 1;
    setsockopt(opened, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    descriptor = opened;
  });
  const int port = wanted == 0 ? http.bind_to_any_port(loopback) : wanted;
  if (port < 0 || (wanted != 0 && !http.bind_to_port(loopback, port))) {
    throw support::Error{"cannot listen on port {}: {}. Try another --port, or 0 for a free one",
                         wanted, std::generic_category().message(errno)};
  }
  http.set_socket_options(nullptr);
  listen(descriptor, SOMAXCONN);  // Its queue of five is shorter than a browser's first burst.
  return port;
}

}  // namespace

Server::Server(Routes routes, int port)
    : routes_{std::move(routes)}, http_{std::make_unique<httplib::Server>()} {
  configure(*http_);
  port_ = bind_to(*http_, port);
  add_routes(*http_, routes_, port_);
  listener_ = std::thread{[this] { http_->listen_after_bind(); }};
  while (!http_->is_running()) {  // Until then, `stop` would do nothing.
    std::this_thread::yield();
  }
}

Server::~Server() {
  http_->stop();
  listener_.join();
}

std::string Server::address() const {
  return fmt::format("http://{}:{}/", loopback, port_);
}

}  // namespace canvas
