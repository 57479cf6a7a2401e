#include "support/files.hpp"

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <sstream>

#include "support/error.hpp"

namespace support {

namespace fs = std::filesystem;

namespace {

fs::path draft_beside(const fs::path& file) {
  static std::atomic<int> drafts = 0;
  return file.parent_path() /
         fmt::format(".{}.{}-{}", file.filename().string(), getpid(), ++drafts);
}

bool is_passed_over(const fs::path& path) {
  std::error_code ignored;
  return path.filename().string().starts_with('.') || fs::exists(path / "CMakeCache.txt", ignored);
}

}  // namespace

std::string read_file(const fs::path& file) {
  const std::ifstream in{file, std::ios::binary};
  if (!in) {
    throw Error{"cannot read {}: {}", file.string(), std::strerror(errno)};
  }
  if (fs::is_directory(file)) {
    throw Error{"cannot read {}: it is a folder", file.string()};
  }
  std::ostringstream content;
  content << in.rdbuf();
  return std::move(content).str();
}

void write_file(const fs::path& file, std::string_view content) {
  std::error_code failure;
  fs::create_directories(fs::absolute(file).parent_path(), failure);
  const auto draft = draft_beside(file);
  std::ofstream out{draft, std::ios::binary};
  out << content;
  out.close();
  if (out) {
    fs::rename(draft, file, failure);
  } else if (!failure) {
    failure = {errno, std::generic_category()};
  }
  if (!out || failure) {
    std::error_code ignored;
    fs::remove(draft, ignored);
    throw Error{"cannot write {}: {}", file.string(), failure.message()};
  }
}

void write_output(const fs::path& file, std::string_view content) {
  std::signal(SIGXFSZ, SIG_IGN);  // So that a limit on file size is an error like any other.
  std::error_code missing;
  const auto before = fs::status(file, missing);
  if (!fs::exists(before)) {
    write_file(file, content);
  } else if (fs::is_regular_file(before) && access(file.c_str(), W_OK) == 0) {
    write_file(fs::canonical(file), content);
    fs::permissions(file, before.permissions(), missing);
  } else if (!(std::ofstream{file, std::ios::binary | std::ios::app} << content << std::flush)) {
    throw Error{"cannot write {}: {}", file.string(), std::strerror(errno)};
  }
}

std::vector<fs::path> files_under(const fs::path& folder) {
  std::vector<fs::path> files;
  // Editors make and delete files while we look, which is no error.
  std::error_code vanished;
  for (fs::recursive_directory_iterator entry{folder, vanished}, end; entry != end;
       entry.increment(vanished)) {
    if (is_passed_over(entry->path())) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file(vanished)) {
      files.push_back(entry->path().lexically_relative(folder));
    }
  }
  std::ranges::sort(files);
  return files;
}

TemporaryFolder::TemporaryFolder() {
  auto name = (fs::temp_directory_path() / "life-kata-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) {
    throw Error{"cannot make the folder {}: {}", name, std::strerror(errno)};
  }
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace support
