#include "support/environment.hpp"

#include <unistd.h>
#include <uv.h>

#include <cstdlib>
#include <sstream>

#include "support/error.hpp"

namespace support {

namespace fs = std::filesystem;

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::optional<fs::path> find_program(const std::string& name) {
  const bool is_a_path = name.find('/') != std::string::npos;
  std::istringstream folders{is_a_path ? "." : environment("PATH")};
  for (std::string folder; std::getline(folders, folder, ':');) {
    const auto candidate = fs::path{folder} / name;
    if (access(candidate.c_str(), X_OK) == 0 && fs::is_regular_file(candidate)) {
      return fs::absolute(candidate);
    }
  }
  return std::nullopt;
}

fs::path program_folder() {
  std::string path(4096, '\0');
  auto length = path.size();
  if (const int failure = uv_exepath(path.data(), &length); failure != 0) {
    throw Error{"cannot tell where this program is: {}", uv_strerror(failure)};
  }
  return fs::path{path.substr(0, length)}.parent_path();
}

std::string as_typed(const std::string& command) {
  if (!fs::exists(program_folder() / "../CMakeCache.txt")) {
    return command;
  }
  return (command.starts_with("dojo") ? "./" : "./dojo ") + command;
}

fs::path cache_folder(const std::string& name) {
  const auto chosen = environment("XDG_CACHE_HOME");
  const auto root = chosen.empty() ? fs::path{environment("HOME")} / ".cache" : fs::path{chosen};
  const auto folder = fs::absolute(root / "life-kata" / name);
  std::error_code failure;
  fs::create_directories(folder, failure);
  if (failure) {
    throw Error{
        "cannot make the cache folder {}: {}. Set XDG_CACHE_HOME to a folder that you can write "
        "to.",
        folder.string(), failure.message()};
  }
  return fs::canonical(folder);
}

}  // namespace support
