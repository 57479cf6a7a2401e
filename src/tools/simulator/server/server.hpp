#pragma once

#include <memory>
#include <string>
#include <thread>

#include "simulator/server/routes.hpp"

namespace httplib {
class Server;
}

namespace canvas {

// Answers on the loopback address for as long as it lives, and only to its own page.
class Server {
 public:
  // Port 0 is any free one. Throws support::Error if the port cannot be had.
  Server(Routes routes, int port);
  Server(const Server&) = delete;
  Server(Server&&) = delete;
  Server& operator=(const Server&) = delete;
  Server& operator=(Server&&) = delete;
  ~Server();

  int port() const { return port_; }
  std::string address() const;

 private:
  Routes routes_;
  std::unique_ptr<httplib::Server> http_;
  int port_;
  std::thread listener_;
};

}  // namespace canvas
