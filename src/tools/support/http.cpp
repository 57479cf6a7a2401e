#include "support/http.hpp"

#include <httplib.h>
#include <sys/socket.h>

#include <cerrno>
#include <cstring>

namespace support::http {
namespace {

using Next = httplib::Server::HandlerResponse;

constexpr auto any_path = "/.{0,200}";  // std::regex takes stack for each character.

// The port is not compared, because a container or a tunnel may forward it from another number.
bool names_localhost(const std::string& host) {
  const auto name = host.ends_with(']') ? host : host.substr(0, host.rfind(':'));
  return name == "localhost" || name == "127.0.0.1" || name == "[::1]";
}

// Decided before any of the body is read. httplib's limit on size holds only for a body whose
// length is declared and true, and a Range can ask for a reply many times over.
void require_plain(const httplib::Request& request, const Site& site) {
  const auto host = request.get_header_value("Host");
  if (site.is_only_for_localhost && !names_localhost(host)) {
    throw Refusal{403, "open this page as localhost or 127.0.0.1, and by no other name"};
  }
  if (request.has_header("Origin") && !request.get_header_value("Origin").ends_with("://" + host)) {
    throw Refusal{403, "only this server's own pages may call it"};
  }
  if (request.method != "GET" && request.method != "HEAD" && request.method != "POST") {
    throw Refusal{405, "this server takes only GET and POST"};
  }
  if (request.has_header("Transfer-Encoding") ||
      (request.method == "POST" && !request.has_header("Content-Length"))) {
    throw Refusal{411, "send the body in one piece, with its Content-Length"};
  }
  if (request.has_header("Content-Encoding") || request.is_multipart_form_data()) {
    throw Refusal{415, "send the body as it is, without a Content-Encoding or a form around it"};
  }
  if (request.has_header("Range")) {
    throw Refusal{400, "ask for the whole reply, without a Range"};
  }
}

[[noreturn]] void refuse_size(const Site& site) {
  throw Refusal{413, "a request may have at most {} MiB", site.request_bytes >> 20U};
}

// If the action fails, the response says why.
Next attempt(const Site& site, httplib::Response& response, const std::function<void()>& action) {
  const auto refuse = [&](int status, const std::string& cause) {
    const auto [type, body] = site.refusal(cause);
    response.status = status;
    response.set_content(body, type);
    return Next::Handled;
  };
  try {
    action();
    return Next::Unhandled;
  } catch (const Refusal& refusal) {
    return refuse(refusal.status(), refusal.what());
  } catch (const Error& error) {
    return refuse(400, error.what());
  } catch (const std::exception& error) {
    return refuse(503, fmt::format("the server could not do that: {}", error.what()));
  }
}

bool is_from_this_machine(const httplib::Request& request) {
  const auto& address = request.remote_addr;
  return address == request.local_addr || address.starts_with("127.") ||
         address.starts_with("::ffff:127.");
}

void answer(const Site& site, const httplib::Request& request, std::string body,
            httplib::Response& response) {
  constexpr std::string_view scheme = "Bearer ";
  const auto authority = request.get_header_value("Authorization");
  auto reply =
      site.answer({.method = request.method == "POST" ? "POST" : "GET",
                   .path = request.path,
                   .query = {request.params.begin(), request.params.end()},
                   .body = std::move(body),
                   .token = authority.starts_with(scheme) ? authority.substr(scheme.size()) : "",
                   .address = request.remote_addr,
                   .is_from_this_machine = is_from_this_machine(request)});
  // Through a provider, or httplib would compress the reply, which takes longer than making it.
  const auto text = std::make_shared<std::string>(std::move(reply.body));
  response.set_content_provider(text->size(), reply.type,
                                [text](std::size_t from, std::size_t size, httplib::DataSink& out) {
                                  return out.write(text->data() + from, size);
                                });
}

std::string body_of(const httplib::Request& request, const httplib::ContentReader& read,
                    const Site& site) {
  std::string body;
  if (read([&](const char* part, std::size_t size) { return !body.append(part, size).empty(); })) {
    return body;
  }
  if (std::strtoull(request.get_header_value("Content-Length").c_str(), nullptr, 10) >
      site.request_bytes) {
    refuse_size(site);
  }
  throw Refusal{408, "the request did not arrive whole; send it again"};
}

void add_handlers(httplib::Server& http, const Site& site) {
  using In = const httplib::Request&;
  using Out = httplib::Response&;
  http.set_pre_routing_handler([&site](In request, Out response) {
    return attempt(site, response, [&] { require_plain(request, site); });
  });
  http.Get(any_path, [&site](In request, Out response) {
    attempt(site, response, [&] { answer(site, request, "", response); });
  });
  http.Post(any_path, [&site](In request, Out response, const httplib::ContentReader& read) {
    attempt(site, response, [&] { answer(site, request, body_of(request, read, site), response); });
  });
  // Newer releases of httplib wipe what a handler says about a body that is too large.
  http.set_error_handler(httplib::Server::HandlerWithResponse{[&site](In, Out response) {
    const bool is_wiped = response.status == 413 && response.body.empty();
    return is_wiped ? attempt(site, response, [&] { refuse_size(site); }) : Next::Unhandled;
  }});
}

void configure(httplib::Server& http, const Site& site) {
  http.set_default_headers(
      {{"Content-Security-Policy",
        site.content_policy + "; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
       {"Cross-Origin-Resource-Policy", "same-origin"},
       {"Referrer-Policy", "same-origin"},
       {"X-Content-Type-Options", "nosniff"},
       {"Cache-Control", "no-store"}});
  http.set_payload_max_length(site.request_bytes);
  // A connection that stayed open would hold a thread, and take a refused body for a request.
  http.set_keep_alive_max_count(1);
  http.set_tcp_nodelay(true);
  http.set_read_timeout(std::chrono::seconds{15});  // Wifi can stall for longer than httplib waits.
  http.new_task_queue = [&site] { return new httplib::ThreadPool{site.workers}; };
}

std::unique_ptr<httplib::Server> server_with(const Tls& tls) {
  if (!tls.is_on()) {
    return std::make_unique<httplib::Server>();
  }
#ifdef CPPHTTPLIB_OPENSSL_SUPPORT
  auto secure = std::make_unique<httplib::SSLServer>(tls.certificate.c_str(), tls.key.c_str());
  if (!secure->is_valid()) {
    throw Error{"{} and {} are not a certificate and its key, in PEM format", tls.certificate,
                tls.key};
  }
  return secure;
#else
  throw Error{"this build has no TLS: it needs a cpp-httplib with OpenSSL, such as Debian's"};
#endif
}

int bind_to(httplib::Server& http, const std::string& address, int wanted) {
  int descriptor = -1;
  // httplib's default is SO_REUSEPORT, with which two servers would silently share a port.
  http.set_socket_options([&descriptor](int opened) {
    const int yes = 1;
    setsockopt(opened, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    descriptor = opened;
  });
  errno = EADDRNOTAVAIL;
  const int port = wanted == 0 ? http.bind_to_any_port(address) : wanted;
  if (port < 0 || (wanted != 0 && !http.bind_to_port(address, port))) {
    throw Error{"cannot listen on {} port {}: {}{}", address, wanted, std::strerror(errno),
                errno == EADDRNOTAVAIL ? "" : ". Try another --port, or 0 for a free one"};
  }
  http.set_socket_options(nullptr);
  listen(descriptor, SOMAXCONN);  // Its queue of five is shorter than a browser's first burst.
  return port;
}

}  // namespace

Reply file_named(std::string_view name, std::string_view text) {
  static const std::map<std::string_view, std::string> types{
      {"css", "text/css"}, {"js", "text/javascript"}, {"svg", "image/svg+xml"}};
  const auto type = types.find(name.substr(name.rfind('.') + 1));
  return {(type == types.end() ? "text/html" : type->second) + "; charset=utf-8",
          std::string{text}};
}

Server::Server(Site site, const std::string& address, int port)
    : site_{std::move(site)}, http_{server_with(site_.tls)} {
  configure(*http_, site_);
  port_ = bind_to(*http_, address, port);
  add_handlers(*http_, site_);
  listener_ = std::thread{[this] { http_->listen_after_bind(); }};
  while (!http_->is_running()) {  // Until then, `stop` would do nothing.
    std::this_thread::yield();
  }
}

Server::~Server() {
  http_->stop();
  listener_.join();
}

}  // namespace support::http
