// All that the tools ask of a terminal: its keys, its size, its colours and a line for progress.

#include <fmt/format.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cctype>
#include <csignal>
#include <cstdio>
#include <initializer_list>
#include <utility>

#include "support/environment.hpp"
#include "support/interruption.hpp"
#include "support/keyboard.hpp"
#include "support/progress_line.hpp"
#include "support/screen.hpp"
#include "support/style.hpp"
#include "support/text.hpp"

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

bool obeys_escapes(int stream) {
  return isatty(stream) == 1 && environment("TERM") != "dumb";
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

std::optional<ScreenSize> screen_size() {
  // Behind a pager, standard error is still the terminal.
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    if (winsize size{};
        ioctl(stream, TIOCGWINSZ, &size) == 0 && size.ws_col > 1 && size.ws_row > 1) {
      return ScreenSize{size.ws_col, size.ws_row};
    }
  }
  return std::nullopt;
}

std::string styled(Style style, std::string_view text) {
  static const bool wanted = obeys_escapes(STDOUT_FILENO) && environment("NO_COLOR").empty();
  return wanted ? fmt::format("\033[{}m{}\033[0m", static_cast<int>(style), text)
                : std::string{text};
}

bool show_in_place(const std::string& text) {
  const bool can = obeys_escapes(STDERR_FILENO);
  if (can) {
    std::fputs(fmt::format("\r\033[K{:.79}", text).c_str(), stderr);
  }
  return can;
}

ProgressLine::ProgressLine(std::string activity, std::size_t total)
    : activity_{std::move(activity)}, total_{total} {}

void ProgressLine::begin(const std::string& item) {
  const std::scoped_lock lock{reporting_};
  const auto line = fmt::format("{} {}/{}  {}", activity_, ++begun_, total_, printable(item));
  if (const auto now = std::chrono::steady_clock::now();
      !show_in_place(line) && now >= next_line_) {
    fmt::print(stderr, "{}\n", line);
    next_line_ = now + std::chrono::seconds{5};
  }
}

}  // namespace support
