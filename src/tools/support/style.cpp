#include "support/style.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "support/environment.hpp"

namespace support {

std::string styled(Style style, std::string_view text) {
  static const bool wanted = isatty(STDOUT_FILENO) == 1 && environment("NO_COLOR").empty() &&
                             environment("TERM") != "dumb";
  return wanted ? fmt::format("\033[{}m{}\033[0m", static_cast<int>(style), text)
                : std::string{text};
}

}  // namespace support
