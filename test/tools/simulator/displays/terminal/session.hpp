#pragma once

#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <util.h>
#else
#include <pty.h>
#endif

#include <array>
#include <csignal>
#include <cstdlib>
#include <string>
#include <string_view>

#include "support/environment.hpp"
#include "support/text.hpp"

// A shell line on a terminal of its own, with `life` on the path.
class Session {
 public:
  explicit Session(const std::string& line, winsize size = {24, 80, 0, 0})
      : process_{forkpty(&terminal_, nullptr, nullptr, &size)} {
    if (process_ == 0) {
      const auto path = "PATH=" LIFE_BIN ":" + support::environment("PATH");
      execlp("env", "env", "TERM=xterm", "LC_ALL=C", path.c_str(), "sh", "-c", line.c_str(),
             nullptr);
      std::_Exit(127);
    }
  }

  Session(const Session&) = delete;
  Session(Session&&) = delete;
  Session& operator=(const Session&) = delete;
  Session& operator=(Session&&) = delete;
  ~Session() { close(terminal_); }

  bool shows(std::string_view text) {
    while (!support::contains(output_, text) && read_more()) {
    }
    return support::contains(output_, text);
  }

  bool press(std::string_view keys) const {
    return write(terminal_, keys.data(), keys.size()) == std::ssize(keys);
  }

  void send(int signal) const { kill(process_, signal); }

  // Waits for the end. -1 if it has to be killed.
  int exit_status() {
    while (read_more()) {
    }
    if (has_stalled_) {
      send(SIGKILL);
    }
    int status = 0;
    waitpid(process_, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }

  bool echoes() const {
    termios settings{};
    return tcgetattr(terminal_, &settings) == 0 && (settings.c_lflag & ECHO) != 0;
  }

 private:
  bool read_more() {
    pollfd waiting{terminal_, POLLIN, 0};
    has_stalled_ = poll(&waiting, 1, 30'000) != 1;
    std::array<char, 4096> bytes{};
    const auto count = has_stalled_ ? 0 : read(terminal_, bytes.data(), bytes.size());
    output_.append(bytes.data(), count > 0 ? static_cast<std::size_t>(count) : 0);
    return count > 0;
  }

  int terminal_ = -1;
  pid_t process_;
  std::string output_;
  bool has_stalled_ = false;
};
