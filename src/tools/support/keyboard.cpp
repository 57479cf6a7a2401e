#include "support/keyboard.hpp"

#include <poll.h>
#include <unistd.h>

#include <cctype>
#include <csignal>

#include "support/interruption.hpp"

namespace support {
namespace {

std::optional<char> next_byte(std::chrono::milliseconds patience) {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  const bool is_ready = poll(&input, 1, static_cast<int>(patience.count())) > 0;
  throw_if_interrupted();
  char byte = 0;
  if (is_ready && read(STDIN_FILENO, &byte, 1) != 1) {
    throw Interrupted{SIGHUP};
  }
  return is_ready ? std::optional{byte} : std::nullopt;
}

bool is_unfinished_escape(const std::string& key) {
  return key.front() == '\033' &&
         (key.size() < 3 ||
          (std::isalpha(static_cast<unsigned char>(key.back())) == 0 && key.back() != '~'));
}

}  // namespace

bool is_interactive() {
  return isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1;
}

Keyboard::Keyboard() {
  tcgetattr(STDIN_FILENO, &original_);
  unbuffered_ = original_;
  unbuffered_.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
  unbuffered_.c_cc[VMIN] = 1;
  tcsetattr(STDIN_FILENO, TCSANOW, &unbuffered_);
}

Keyboard::~Keyboard() {
  tcsetattr(STDIN_FILENO, TCSANOW, &original_);
}

std::optional<std::string> Keyboard::next_key(std::chrono::milliseconds patience) const {
  // A shell puts its own settings back when we are suspended and resumed.
  tcsetattr(STDIN_FILENO, TCSANOW, &unbuffered_);
  std::string key;
  while (const auto byte = next_byte(key.empty() ? patience : std::chrono::milliseconds{10})) {
    key += *byte;
    if (!is_unfinished_escape(key)) {
      break;
    }
  }
  return key.empty() ? std::nullopt : std::optional{key};
}

}  // namespace support
