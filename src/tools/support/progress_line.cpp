#include "support/progress_line.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>
#include <utility>

#include "support/environment.hpp"
#include "support/text.hpp"

namespace support {

bool show_in_place(const std::string& text) {
  const bool can = isatty(STDERR_FILENO) == 1 && environment("TERM") != "dumb";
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
