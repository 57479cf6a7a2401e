#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <thread>
#include <utility>

#include "support/error.hpp"

namespace httplib {
class Server;
}

namespace support::http {

struct Request {
  std::string method{};  // GET or POST.
  std::string path{};
  std::map<std::string, std::string> query{};
  std::string body{};
  std::string token{};    // What follows "Authorization: Bearer".
  std::string address{};  // The caller's.
  bool is_from_this_machine = false;
  std::chrono::steady_clock::time_point arrival = std::chrono::steady_clock::now();

  std::string route() const { return method + ' ' + path; }
  // From the query; empty if it was not given.
  std::string text(const std::string& name) const {
    return query.contains(name) ? query.at(name) : "";
  }
};

struct Reply {
  std::string type;
  std::string body;
};

// Its type comes from the end of its name.
Reply file_named(std::string_view name, std::string_view text);

// Why a request is refused, with its status. Any other Error is a 400, and anything else a 503.
class Refusal : public Error {
 public:
  template <typename... Values>
  Refusal(int status, fmt::format_string<Values...> format, Values&&... values)
      : Error{format, std::forward<Values>(values)...}, status_{status} {}

  int status() const { return status_; }

 private:
  int status_;
};

// Files in PEM format.
struct Tls {
  std::string certificate{};
  std::string key{};

  bool is_on() const { return !certificate.empty(); }
};

struct Site {
  std::function<Reply(const Request&)> answer;  // It refuses by throwing.
  std::function<Reply(const std::string& cause)> refusal;
  std::string content_policy;
  std::size_t request_bytes;
  std::size_t workers;
  // For a site with no secret of its own, since anyone can point a name at 127.0.0.1.
  bool is_only_for_localhost = false;
  Tls tls{};
};

// Answers for as long as it lives, and never to another site's pages.
class Server {
 public:
  // Port 0 is any free one. Throws Error if the address or the port cannot be had.
  Server(Site site, const std::string& address, int port);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

  int port() const { return port_; }

 private:
  Site site_;
  std::unique_ptr<httplib::Server> http_;
  int port_;
  std::thread listener_;
};

}  // namespace support::http
