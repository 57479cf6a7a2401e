#include "support/files.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <memory>
#include <set>

#include "support/error.hpp"
#include "support/text.hpp"

namespace support {

namespace fs = std::filesystem;

namespace {

fs::path draft_beside(const fs::path& file) {
  static std::atomic<int> drafts = 0;
  return file.parent_path() /
         fmt::format(".{}.{}-{}", file.filename().string(), getpid(), ++drafts);
}

// CMake makes CMakeFiles first, with sources of its own in it, and CMakeCache.txt last.
bool is_passed_over(const fs::path& path) {
  std::error_code ignored;
  const auto name = path.filename().string();
  return name.starts_with('.') || name == "CMakeFiles" || name == "_deps" ||
         fs::exists(path / "CMakeCache.txt", ignored) || fs::exists(path / "CMakeFiles", ignored);
}

// Editors make and delete files while we look, which is no error.
bool has_vanished(std::error_code failure) {
  return failure == std::errc::no_such_file_or_directory || failure == std::errc::not_a_directory ||
         failure == std::errc::too_many_symbolic_link_levels;
}

void require_readable(const fs::path& path, std::error_code failure) {
  if (failure && !has_vanished(failure)) {
    throw Error{"cannot read {}: {}", path.string(), failure.message()};
  }
}

void list(const fs::path& folder, const fs::path& name, std::vector<fs::path> around,
          std::size_t most, std::vector<fs::path>& files) {
  std::error_code failure;
  around.push_back(fs::canonical(folder, failure));
  const auto leads_back = [&](const fs::path& outer) {
    return std::ranges::mismatch(around.back(), outer).in1 == around.back().end();
  };
  if (!failure && std::any_of(around.begin(), around.end() - 1, leads_back)) {
    return;
  }
  for (fs::directory_iterator entry{folder, failure}, end;
       !failure && entry != end && files.size() <= most; entry.increment(failure)) {
    if (is_passed_over(entry->path())) {
      continue;
    }
    std::error_code unknown;
    const auto status = entry->status(unknown);
    require_readable(entry->path(), unknown);
    if (fs::is_directory(status)) {
      list(entry->path(), name / entry->path().filename(), around, most, files);
    } else if (fs::is_regular_file(status)) {
      files.push_back(name / entry->path().filename());
    }
  }
  require_readable(folder, failure);
}

}  // namespace

std::string read_file(const fs::path& file, std::size_t most) {
  const auto close = [](std::FILE* stream) { std::fclose(stream); };
  const std::unique_ptr<std::FILE, decltype(close)> stream{std::fopen(file.c_str(), "rb")};
  if (!stream) {
    throw Error{"cannot read {}: {}", file.string(), std::strerror(errno)};
  }
  return read_stream(stream.get(), file, most);
}

std::string read_stream(std::FILE* stream, const std::string& name, std::size_t most) {
  std::string bytes;
  std::array<char, 65536> piece{};
  while (bytes.size() <= most && std::feof(stream) == 0) {
    bytes.append(piece.data(), std::fread(piece.data(), 1, piece.size(), stream));
    if (std::ferror(stream) != 0) {
      throw Error{"cannot read {}: {}", name,
                  errno == EISDIR ? "it is a folder" : std::strerror(errno)};
    }
  }
  return bytes;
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

std::vector<fs::path> files_under(const fs::path& folder, std::size_t most) {
  std::vector<fs::path> files;
  list(folder, "", {}, most, files);
  if (files.size() > most) {
    throw Error{"{} is too large: the limit is {} files", folder.string(), most};
  }
  std::ranges::sort(files);
  return files;
}

fs::path other_peoples_folder(const fs::path& file) {
  static const std::set<std::string> names{"third_party", "third-party", "thirdparty",
                                           "3rdparty",    "vendor",      "external"};
  fs::path folder;
  for (const auto& part : file.parent_path()) {
    folder /= part;
    if (names.contains(lower_case(part.string()))) {
      return folder;
    }
  }
  return {};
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
