#include "dojo/render/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <utility>

#include "dojo/render/page.hpp"
#include "support/text.hpp"

namespace dojo {
namespace {

constexpr const char* wipe_line = "\r\033[K";
constexpr std::size_t widest = 79;
constexpr std::chrono::seconds between_lines{5};

}  // namespace

Progress::Progress(std::string activity, std::size_t total)
    : activity_{std::move(activity)}, total_{total}, in_terminal_{isatty(STDERR_FILENO) == 1} {}

Progress::~Progress() {
  if (in_terminal_) {
    std::fputs(wipe_line, stderr);
  }
}

void Progress::begin(const std::string& item) {
  const std::scoped_lock lock{reporting_};
  const auto line =
      fmt::format("{} {}/{}  {}", activity_, ++begun_, total_, support::printable(item));
  if (in_terminal_) {
    fmt::print(stderr, "{}{}", wipe_line, rows_of(line, widest).front());
  } else if (const auto now = std::chrono::steady_clock::now(); now >= next_line_) {
    fmt::print(stderr, "{}\n", line);
    next_line_ = now + between_lines;
  }
}

}  // namespace dojo
