#include "support/screen.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <initializer_list>

namespace support {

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

}  // namespace support
