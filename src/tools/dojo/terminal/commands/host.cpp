#include <unistd.h>

#include "dojo/terminal/commands/commands.hpp"
#include "support/environment.hpp"

namespace commands {

// The room is a program of its own, so that a learner's first build does not wait for it.
Exit host(const HostOptions& options) {
  const auto room = support::program_folder() / "dojo-room";
  execl(room.c_str(), room.c_str(), options.listen.c_str(), std::to_string(options.port).c_str(),
        options.format.c_str(), options.is_new ? "new" : "resume", options.certificate.c_str(),
        options.key.c_str(), nullptr);
  throw support::Error{
      "the room is not built. It needs Linux, cpp-httplib and CodeMirror 5: see docs/room.md"};
}

}  // namespace commands
