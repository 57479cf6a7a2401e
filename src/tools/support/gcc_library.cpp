#include "support/gcc_library.hpp"

#include <algorithm>
#include <charconv>

namespace support {

namespace fs = std::filesystem;

std::vector<std::string> gcc_library_flags(const fs::path& clang) {
  return clang.string().starts_with("/usr/")
             ? gcc_library_flags(LIFE_GCC_LIBRARIES, "/usr/include/c++")
             : std::vector<std::string>{};
}

std::vector<std::string> gcc_library_flags(const fs::path& libraries, const fs::path& headers) {
  int newest = 0;
  int usable = 0;
  std::error_code absent;
  for (const auto& entry : fs::directory_iterator{libraries, absent}) {
    const std::string name = entry.path().filename();
    int version = 0;
    std::from_chars(name.data(), name.data() + name.size(), version);
    newest = std::max(newest, version);
    usable = fs::exists(headers / name / "vector") ? std::max(usable, version) : usable;
  }
  if (usable == 0 || usable == newest) {
    return {};
  }
  return {"--gcc-install-dir=" + (libraries / std::to_string(usable)).string()};
}

}  // namespace support
