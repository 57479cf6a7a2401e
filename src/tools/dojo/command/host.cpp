#include <unistd.h>

#include "dojo/command/request.hpp"
#include "support/environment.hpp"

namespace commands {

// The room is a program of its own, so that a learner's first build does not wait for it.
Exit host(const Request& request) {
  const auto room = support::program_folder() / "dojo-room";
  execl(room.c_str(), room.c_str(), request.listen.c_str(), std::to_string(request.port).c_str(),
        request.format.c_str(), nullptr);
  throw support::Error{
      "the room is not built. It needs Linux, cpp-httplib and CodeMirror 5: see docs/room.md"};
}

}  // namespace commands
